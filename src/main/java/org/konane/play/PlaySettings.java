package org.konane.play;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.konane.learner.LearnerData;
import org.konane.learner.Learners;
import org.konane.learner.Visitor;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Each learner's switches for free play, which hold for all their games. */
@Service
public class PlaySettings implements LearnerData {
    private static final String SELECT = "SELECT sound, coach FROM play_settings WHERE learner_id = ?";
    private static final Switches AT_FIRST = new Switches(true, false);

    public record Switches(boolean sound, boolean coach) {}

    private final JdbcClient jdbc;
    private final Learners learners;

    PlaySettings(JdbcClient jdbc, Learners learners) {
        this.jdbc = jdbc;
        this.learners = learners;
    }

    public Switches of(Visitor visitor) {
        return learners.find(visitor)
                .flatMap(learnerId ->
                        jdbc.sql(SELECT).param(learnerId).query(Switches.class).optional())
                .orElse(AT_FIRST);
    }

    public void save(Visitor visitor, Switches switches) {
        Object[] values = {switches.sound(), switches.coach(), learners.enrol(visitor)};
        jdbc.sql("INSERT INTO play_settings (sound, coach, learner_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                .params(values)
                .update();
        jdbc.sql("UPDATE play_settings SET sound = ?, coach = ? WHERE learner_id = ?")
                .params(values)
                .update();
    }

    @Override
    public String name() {
        return "play settings";
    }

    @Override
    public List<Map<String, @Nullable Object>> rows(long learnerId) {
        return jdbc.sql(SELECT).param(learnerId).query().listOfRows();
    }
}
