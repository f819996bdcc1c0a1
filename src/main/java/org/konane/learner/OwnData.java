package org.konane.learner;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What learners may do with their own record: take it to another device, download it, or delete it. */
@Service
public class OwnData {
    public enum Recovery {
        /** This browser now shows that record, with anything that it had saved added to it. */
        RECOVERED,
        ALREADY_HERE,
        UNKNOWN_CODE,
        TOO_MANY_TRIES
    }

    /** By browser, as a whole class shares one address. */
    private static final int MOST_WRONG_CODES = 20;

    private final JdbcClient jdbc;
    private final Learners learners;
    private final LearnerMerger merger;
    private final List<LearnerData> features;
    private final ObjectProvider<Custodian> custodians;
    private final TryLimit wrongTries;
    private final SecureRandom random = new SecureRandom();

    OwnData(
            JdbcClient jdbc,
            Learners learners,
            LearnerMerger merger,
            List<LearnerData> features,
            ObjectProvider<Custodian> custodians,
            Clock clock) {
        this.jdbc = jdbc;
        this.learners = learners;
        this.merger = merger;
        this.features = features;
        this.custodians = custodians;
        this.wrongTries = new TryLimit(MOST_WRONG_CODES, Duration.ofMinutes(10), clock);
    }

    /** Only a guest may use codes or delete. */
    public boolean isGuest(Visitor visitor) {
        return learners.find(visitor).map(this::isGuest).orElse(true);
    }

    private boolean isGuest(long learnerId) {
        return custodians.stream().noneMatch(custodian -> custodian.looksAfter(learnerId));
    }

    public boolean hasCode(Visitor visitor) {
        return learners.find(visitor)
                .flatMap(learnerId -> jdbc.sql("SELECT learner_id FROM recovery_code WHERE learner_id = ?")
                        .param(learnerId)
                        .query(Long.class)
                        .optional())
                .isPresent();
    }

    /** Replaces any older code. Only its hash is kept, so it can be shown this once. */
    public String newCode(Visitor visitor) {
        requireGuest(visitor);
        String code = RecoveryCode.draw(random);
        Object[] values = {RecoveryCode.hashOf(code), learners.enrol(visitor)};
        jdbc.sql("INSERT INTO recovery_code (code_hash, learner_id) VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(values)
                .update();
        jdbc.sql("UPDATE recovery_code SET code_hash = ? WHERE learner_id = ?")
                .params(values)
                .update();
        return code;
    }

    /** The code goes on working, and so does the device that it came from. */
    public Recovery recover(Visitor visitor, String code) {
        requireGuest(visitor);
        if (wrongTries.isUsedUp(visitor)) {
            return Recovery.TOO_MANY_TRIES;
        }
        Optional<Long> owner = jdbc.sql("SELECT learner_id FROM recovery_code WHERE code_hash = ?")
                .param(RecoveryCode.hashOf(code))
                .query(Long.class)
                .optional()
                .filter(this::isGuest);
        if (owner.isEmpty()) {
            wrongTries.countFailure(visitor);
            return Recovery.UNKNOWN_CODE;
        }
        long here = learners.enrol(visitor);
        if (here == owner.get()) {
            return Recovery.ALREADY_HERE;
        }
        merger.merge(here, owner.get());
        return Recovery.RECOVERED;
    }

    /** Every feature's rows under its name, as JSON. */
    public String download(Visitor visitor) {
        return json(learners.find(visitor));
    }

    /** As {@link #download}, for a learner's custodian. The caller checks who is asking. */
    public String downloadOf(long learnerId) {
        return json(Optional.of(learnerId));
    }

    private String json(Optional<Long> learnerId) {
        ObjectNode all = JsonNodeFactory.instance.objectNode();
        for (LearnerData feature : features) {
            ArrayNode rows = all.putArray(feature.name());
            learnerId.map(feature::rows).orElse(List.of()).forEach(row -> put(row, rows.addObject()));
        }
        return all.toPrettyString();
    }

    private static void put(Map<String, @Nullable Object> row, ObjectNode json) {
        row.forEach((column, value) -> json.putPOJO(
                column,
                value == null || value instanceof Number || value instanceof Boolean ? value : value.toString()));
    }

    /** Deletes all that is kept about a guest, for every device that shares the record. */
    public void delete(Visitor visitor) {
        requireGuest(visitor);
        learners.find(visitor).ifPresent(learners::delete);
    }

    private void requireGuest(Visitor visitor) {
        if (!isGuest(visitor)) {
            throw new IllegalStateException("This learner's record is looked after by somebody else");
        }
    }
}
