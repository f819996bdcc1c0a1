package org.konane.solver.table;

/** One jump, made at once in every position of a row that allows it. This is the tables' inner loop. */
final class RowJump {
    private final int rowSpan;
    private final int rowBefore;
    private final int rowAfter;
    private final int freeWordBits;
    private final int wordBefore;
    private final int wordAfter;
    private final int laneShift;
    private final long lanes;

    RowJump(Layout layout, Line line) {
        long span = layout.indexOf(line.span());
        long before = layout.indexOf(line.before());
        long after = layout.indexOf(line.after());
        rowSpan = layout.rowOf(span);
        rowBefore = layout.rowOf(before);
        rowAfter = layout.rowOf(after);
        freeWordBits = (layout.wordsInRow() - 1) & ~layout.wordInRow(span);
        wordBefore = layout.wordInRow(before);
        wordAfter = layout.wordInRow(after);
        laneShift = layout.laneOf(after) - layout.laneOf(before);
        lanes = lanesWhere(layout.laneOf(span), layout.laneOf(before), layout.lanes());
    }

    private static long lanesWhere(int span, int before, int count) {
        long lanes = 0;
        for (int lane = 0; lane < count; lane++) {
            if ((lane & span) == before) {
                lanes |= 1L << lane;
            }
        }
        return lanes;
    }

    boolean isPossibleIn(int row) {
        return (row & rowSpan) == rowBefore;
    }

    int rowReachedFrom(int row) {
        return row ^ rowBefore ^ rowAfter;
    }

    /** Marks in {@code wins} each position from which this jump leads to one that is unmarked in the reached row. */
    void markWins(long[] wins, long[] reached, int reachedOffset) {
        int source = reachedOffset + wordAfter;
        int word = 0;
        do {
            // The jump moves every lane by the same distance, so one rotation lines up 64 positions with their results.
            wins[wordBefore + word] |= ~Long.rotateRight(reached[source + word], laneShift) & lanes;
            // Counts through the free bits alone: the borrow runs across the bits that the jump fixes.
            word = (word - freeWordBits) & freeWordBits;
        } while (word != 0);
    }
}
