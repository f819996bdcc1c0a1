package org.konane.solver.table;

import java.util.stream.IntStream;

/** A table's rows grouped into levels, by how many stones side 1 has. Only side 0's jumps lead to a lower level. */
final class Levels {
    private final int[][] rows;
    private final int[] rank;

    Levels(Layout layout) {
        rows = new int[Layout.rowBits(layout.size()) + 1][];
        rank = new int[layout.rows()];
        for (int level = 0; level < rows.length; level++) {
            int stones = level;
            rows[level] = IntStream.range(0, rank.length)
                    .filter(row -> levelOf(row) == stones)
                    .toArray();
            for (int place = 0; place < rows[level].length; place++) {
                rank[rows[level][place]] = place;
            }
        }
    }

    static int levelOf(int row) {
        return Integer.bitCount(row);
    }

    int count() {
        return rows.length;
    }

    int rowsIn(int level) {
        return rows[level].length;
    }

    int row(int level, int rank) {
        return rows[level][rank];
    }

    /** A row's place within its level. */
    int rankOf(int row) {
        return rank[row];
    }
}
