package org.konane.engine;

/**
 * Adds up the patterns of an 8×8 board, where the engine spends most of its time. Each edge is turned to the top, so
 * that few tables crowd the processor's caches, and the three strips along two whole rows take one look-up.
 */
final class EightByEight {
    private static final int CORNER = Window.SQUARE.pattern(0, 0, 0, 0);
    private static final int FAR_CORNER = Window.SQUARE.pattern(2, 0, 0, 0);
    private static final int EDGE = Window.SQUARE.pattern(1, 0, 0, 0);
    private static final int INNER = Window.SQUARE.pattern(1, 1, 0, 0);
    private static final int EDGE_PAIR = 0;
    private static final int INNER_PAIR = 1 << 17;

    private final short[] patterns;
    /** As in a pattern, the turn is the lowest bit and the stones come next. */
    private final short[] rowPairs = new short[2 * INNER_PAIR];

    EightByEight(short[] patterns) {
        this.patterns = patterns;
        for (int pair = 0; pair < rowPairs.length; pair++) {
            for (int column = 0; column < Window.PLACES; column++) {
                int stones = SmallBoard.strip(pair >> (column + 1));
                rowPairs[pair] +=
                        patterns[Window.STRIP.pattern(column, pair / INNER_PAIR, stones, (pair + column) % 2)];
            }
        }
    }

    int sum(long rows, int turn) {
        long columns = SmallBoard.transposed(rows);
        long fromBottom = Long.reverseBytes(rows);
        long fromRight = Long.reverseBytes(columns);
        int other = turn ^ 1;
        int corners = square(CORNER | turn, rows)
                + square(CORNER | other, fromBottom)
                + square(CORNER | other, fromRight)
                + square(FAR_CORNER | other, fromBottom >>> 4);
        int edges = between(EDGE | turn, rows)
                + between(EDGE | turn, columns)
                + between(EDGE | other, fromBottom)
                + between(EDGE | other, fromRight);
        int inner = between(INNER | other, rows >>> 8)
                + between(INNER | turn, rows >>> 16)
                + between(INNER | other, rows >>> 24);
        return corners + edges + inner + strips(rows, fromBottom, turn) + strips(columns, fromRight, turn);
    }

    /** The three squares of the top four rows that touch neither side. */
    private int between(int blank, long rows) {
        return square(blank ^ 1, rows >>> 1) + square(blank, rows >>> 2) + square(blank ^ 1, rows >>> 3);
    }

    private int square(int blank, long rows) {
        return patterns[blank | (SmallBoard.square(rows) << 1)];
    }

    private int strips(long rows, long upsideDown, int turn) {
        int other = turn ^ 1;
        return pair(EDGE_PAIR | turn, rows)
                + pair(INNER_PAIR | other, rows >>> 8)
                + pair(INNER_PAIR | turn, rows >>> 16)
                + pair(INNER_PAIR | other, rows >>> 24)
                + pair(INNER_PAIR | turn, rows >>> 32)
                + pair(INNER_PAIR | other, rows >>> 40)
                + pair(EDGE_PAIR | other, upsideDown);
    }

    private int pair(int blank, long rows) {
        return rowPairs[blank | ((char) rows << 1)];
    }
}
