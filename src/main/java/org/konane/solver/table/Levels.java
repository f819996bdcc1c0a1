package org.konane.solver.table;

import java.util.Arrays;

/** A table's rows grouped into levels, by how many stones side 1 has. Only side 0's jumps lead to a lower level. */
final class Levels {
    private final int[][] rows;
    private final int[] rank;

    Levels(Layout layout) {
        rows = new int[Layout.rowBits(layout.size()) + 1][];
        rank = new int[layout.rows()];
        int[] counts = new int[rows.length];
        for (int row = 0; row < rank.length; row++) {
            rank[row] = counts[levelOf(row)]++;
        }
        Arrays.setAll(rows, level -> new int[counts[level]]);
        for (int row = 0; row < rank.length; row++) {
            rows[levelOf(row)][rank[row]] = row;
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
