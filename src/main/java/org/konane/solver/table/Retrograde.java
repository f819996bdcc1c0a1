package org.konane.solver.table;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.konane.rules.Size;

/** Solves every position of a board from one rule: a position is good for the mover if a jump leads to a bad one. */
final class Retrograde {
    private static final int ROWS_IN_A_TASK = 128;

    /** Is given rows on many threads at once. The words are only lent. */
    interface RowSink {
        void accept(int side, int row, long[] words);
    }

    /** As {@link RowSink}, for the positions that have exactly so many plies left. */
    interface DistanceSink {
        void accept(int plies, int side, int row, long[] words);
    }

    private final Layout layout;
    private final Levels levels;
    private final Twins twins;
    private final Crew crew;
    private final RowJump[][] jumps = new RowJump[2][];

    Retrograde(Layout layout, Crew crew) {
        this.layout = layout;
        this.levels = new Levels(layout);
        this.twins = new Twins(layout);
        this.crew = crew;
        Arrays.setAll(
                jumps,
                side -> layout.linesOf(side).stream()
                        .map(line -> new RowJump(layout, line))
                        .toArray(RowJump[]::new));
    }

    /**
     * Finds the mover's wins in one pass up the levels. Side 0 looks back only as many levels as a jump can take
     * stones, and side 1 only at side 0's same level, so all older levels are let go.
     */
    void findWins(RowSink sink, DoubleConsumer progress) {
        Slabs slabs = new Slabs(layout);
        Plane[] wins = {new Plane(levels, slabs), new Plane(levels, slabs)};
        int reach = Line.mostHops(layout.size());
        AtomicLong rowsDone = new AtomicLong();
        RowSink keep = (side, row, words) -> {
            wins[side].store(row, words);
            sink.accept(side, row, words);
            progress.accept(rowsDone.incrementAndGet() / (2.0 * layout.rows()));
        };
        for (int level = 0; level < levels.count(); level++) {
            wins[0].open(level, crew);
            sweep(0, level, wins[1], keep);
            if (level >= reach) {
                wins[1].close(level - reach);
            }
            wins[1].open(level, crew);
            sweep(1, level, wins[0], keep);
            wins[0].close(level);
        }
    }

    /** The most memory that {@link #findWins} holds at once. */
    static double bytesToFindWins(Size size) {
        int stones = Layout.rowBits(size);
        int reach = Math.max(1, Line.mostHops(size));
        double mostRows = 0;
        for (int level = 0; level <= stones; level++) {
            double behind = rowsIn(stones, level - reach, level - 1);
            double abreast = rowsIn(stones, level - reach + 1, level);
            mostRows = Math.max(mostRows, rowsIn(stones, level, level) + Math.max(behind, abreast));
        }
        return mostRows * Layout.rowBytes(size) + (reach + 1) * Slabs.bytesInOne(size);
    }

    private static double rowsIn(int stones, int lowestLevel, int highestLevel) {
        double sum = 0;
        double binomial = 1;
        for (int level = 0; level <= highestLevel; level++) {
            sum += level >= lowestLevel ? binomial : 0;
            binomial = binomial * (stones - level) / (level + 1);
        }
        return sum;
    }

    /**
     * Finds the distances of all games that {@code loser} loses, with one pass for each ply. After an odd pass a bit
     * says "wins within so many plies" and after an even one "has not lost by then", so the bits that differ from two
     * passes before are the positions at exactly that distance. Those at distance 0 are not reported.
     */
    void findDistances(int loser, DistanceSink sink, DoubleConsumer progress) {
        Slabs slabs = new Slabs(layout);
        Plane[] planes = {openPlane(slabs), openPlane(slabs)};
        sweepAll(loser, planes[1 - loser], (side, row, words) -> planes[side].store(row, words));
        long found = 1;
        for (int plies = 1; found > 0; plies++) {
            progress.accept((double) plies / layout.size().area());
            found = findAtDistance(plies, (loser + plies) % 2, planes, sink);
        }
        progress.accept(1);
    }

    private long findAtDistance(int plies, int mover, Plane[] planes, DistanceSink sink) {
        AtomicLong rowsChanged = new AtomicLong();
        sweepAll(mover, planes[1 - mover], (side, row, words) -> {
            planes[side].storeAndCompare(row, words);
            if (Arrays.stream(words).anyMatch(word -> word != 0)) {
                rowsChanged.incrementAndGet();
                sink.accept(plies, side, row, words);
            }
        });
        return rowsChanged.get();
    }

    /** The memory that {@link #findDistances} holds. */
    static double bytesToFindDistances(Size size) {
        return 2 * (Layout.planeBytes(size) + Layout.rowBits(size) * Slabs.bytesInOne(size));
    }

    private Plane openPlane(Slabs slabs) {
        Plane plane = new Plane(levels, slabs);
        IntStream.range(0, levels.count()).forEach(level -> plane.open(level, crew));
        return plane;
    }

    private void sweepAll(int side, Plane replies, RowSink sink) {
        IntStream.range(0, levels.count()).forEach(level -> sweep(side, level, replies, sink));
    }

    private void sweep(int side, int level, Plane replies, RowSink sink) {
        int rows = levels.rowsIn(level);
        crew.share((rows + ROWS_IN_A_TASK - 1) / ROWS_IN_A_TASK, task -> {
            // Each row is put together in the same small array, which stays in the processor's cache.
            long[] words = new long[layout.wordsInRow()];
            long[] twin = new long[words.length];
            for (int rank = task * ROWS_IN_A_TASK; rank < Math.min(rows, (task + 1) * ROWS_IN_A_TASK); rank++) {
                int row = levels.row(level, rank);
                if (row <= twins.twinOf(row)) {
                    solveRow(side, row, replies, words);
                    if (row != twins.twinOf(row)) {
                        twins.shuffle(words, twin);
                        sink.accept(side, twins.twinOf(row), twin);
                    }
                    sink.accept(side, row, words);
                }
            }
        });
    }

    private void solveRow(int side, int row, Plane replies, long[] words) {
        Arrays.fill(words, 0);
        for (RowJump jump : jumps[side]) {
            if (jump.isPossibleIn(row)) {
                int reached = jump.rowReachedFrom(row);
                jump.markWins(words, replies.slabOf(reached), replies.offsetOf(reached));
            }
        }
    }
}
