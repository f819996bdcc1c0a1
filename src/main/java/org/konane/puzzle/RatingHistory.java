package org.konane.puzzle;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.konane.puzzle.bank.Puzzle;

/** A learner's rating after each first try, oldest first. */
public record RatingHistory(List<Point> points) {
    public static final int START = Glicko.NEWCOMER.rounded();

    public record Point(String puzzleId, int rating, Instant at) {}

    public int current() {
        return before(points.size());
    }

    /** How far this puzzle moved the rating, if it was rated. */
    public Optional<Integer> changeBy(Puzzle puzzle) {
        return IntStream.range(0, points.size())
                .filter(index -> points.get(index).puzzleId().equals(puzzle.id()))
                .mapToObj(index -> points.get(index).rating() - before(index))
                .findFirst();
    }

    private int before(int index) {
        return index == 0 ? START : points.get(index - 1).rating();
    }
}
