package org.konane.puzzle;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.konane.learner.LearnerData;
import org.konane.learner.LearnersMerging;
import org.konane.puzzle.bank.Puzzle;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The ratings of learners and of puzzles, which each first try moves in opposite ways. */
@Repository
class RatingStore implements LearnerData {
    private final JdbcClient jdbc;

    RatingStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Call it in a transaction, once for a learner and a puzzle. */
    void rate(long learnerId, Puzzle puzzle, boolean won, Instant now) {
        Glicko learner = jdbc.sql(
                        "SELECT rating, deviation, volatility FROM learner_rating WHERE learner_id = ? ORDER BY id DESC LIMIT 1")
                .param(learnerId)
                .query(RatingStore::read)
                .optional()
                .orElse(Glicko.NEWCOMER);
        Glicko opponent = lock(puzzle);
        jdbc.sql("""
                INSERT INTO learner_rating (rating, deviation, volatility, learner_id, puzzle_id, rated_at)
                VALUES (?, ?, ?, ?, ?, ?)
                """)
                .params(columns(learner.after(new Glicko.Result(opponent, won))))
                .params(learnerId, puzzle.id(), now.atOffset(ZoneOffset.UTC))
                .update();
        jdbc.sql("UPDATE puzzle_rating SET rating = ?, deviation = ?, volatility = ? WHERE puzzle_id = ?")
                .params(columns(opponent.after(new Glicko.Result(learner, !won))))
                .param(puzzle.id())
                .update();
    }

    /** Gives a puzzle its row. Call it outside any transaction, as a whole class may start one puzzle at once. */
    void enter(Puzzle puzzle) {
        jdbc.sql(
                        "INSERT INTO puzzle_rating (rating, deviation, volatility, puzzle_id) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING")
                .params(columns(Glicko.estimateFor(puzzle)))
                .param(puzzle.id())
                .update();
    }

    private Glicko lock(Puzzle puzzle) {
        return jdbc.sql("SELECT rating, deviation, volatility FROM puzzle_rating WHERE puzzle_id = ? FOR UPDATE")
                .param(puzzle.id())
                .query(RatingStore::read)
                .single();
    }

    RatingHistory historyOf(long learnerId) {
        return new RatingHistory(jdbc.sql(
                        "SELECT puzzle_id, rating, deviation, volatility, rated_at FROM learner_rating WHERE learner_id = ? ORDER BY id")
                .param(learnerId)
                .query((row, number) -> new RatingHistory.Point(
                        row.getString("puzzle_id"),
                        read(row, number).rounded(),
                        row.getObject("rated_at", OffsetDateTime.class).toInstant()))
                .list());
    }

    /** The present rating of each of a few puzzles. */
    ToIntFunction<Puzzle> ratingsOf(List<Puzzle> puzzles) {
        Map<String, Integer> moved = new HashMap<>();
        jdbc.sql("SELECT puzzle_id, rating FROM puzzle_rating WHERE puzzle_id IN (:ids)")
                .param("ids", puzzles.stream().map(Puzzle::id).toList())
                .query(row -> {
                    moved.put(row.getString("puzzle_id"), (int) Math.round(row.getDouble("rating")));
                });
        return puzzle -> moved.getOrDefault(puzzle.id(), puzzle.rating());
    }

    /** Two histories cannot be spliced, so the one that is being recovered stands. */
    @EventListener
    void keepOneHistory(LearnersMerging merging) {
        jdbc.sql(
                        "DELETE FROM learner_rating WHERE learner_id = ? AND EXISTS (SELECT 1 FROM learner_rating WHERE learner_id = ?)")
                .params(merging.from(), merging.into())
                .update();
    }

    @Override
    public String name() {
        return "puzzle-ratings";
    }

    @Override
    public List<Map<String, @Nullable Object>> rows(long learnerId) {
        return jdbc.sql(
                        "SELECT puzzle_id, rating, deviation, volatility, rated_at FROM learner_rating WHERE learner_id = ? ORDER BY id")
                .param(learnerId)
                .query()
                .listOfRows();
    }

    private static List<Double> columns(Glicko glicko) {
        return List.of(glicko.rating(), glicko.deviation(), glicko.volatility());
    }

    private static Glicko read(ResultSet row, int number) throws SQLException {
        return new Glicko(row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility"));
    }
}
