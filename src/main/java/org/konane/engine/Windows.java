package org.konane.engine;

import org.konane.rules.Size;

/**
 * Numbers the patterns of a 4×4 window. The low 16 bits are its stones, in the row order 0, 2, 1, 3. The rest choose a
 * table: which edges of the board the window touches, and whether its top left lua is the mover's colour.
 */
final class Windows {
    static final int OTHER_TURN = 1 << 16;
    static final int PATTERNS = 3 * 3 * 2 * OTHER_TURN;

    private static final int SIDE = 4;
    private static final int SYMMETRIES = 8;

    private Windows() {}

    /** How many windows fit along a side. */
    static int along(int side) {
        return Math.max(0, side - SIDE + 1);
    }

    /** Each window's table, column by column, for a mover who owns the board's top left lua. */
    static int[] tables(Size size) {
        int columns = along(size.width());
        int rows = along(size.height());
        int[] tables = new int[columns * rows];
        for (int window = 0; window < tables.length; window++) {
            int column = window / rows;
            int row = window % rows;
            tables[window] = table(place(column, columns), place(row, rows), (column + row) % 2);
        }
        return tables;
    }

    /** 0 at the near edge, 2 at the far one, 1 between. */
    private static int place(int index, int count) {
        if (index == 0) {
            return 0;
        }
        return index == count - 1 ? 2 : 1;
    }

    private static int table(int across, int down, int turn) {
        return ((across * 3 + down) * 2 + turn) * OTHER_TURN;
    }

    /** Gives each pattern a number, from 0 up, that it shares with its reflections and rotations. */
    static int[] shapes() {
        int[][] images = new int[SYMMETRIES][];
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            images[symmetry] = stoneImages(symmetry);
        }
        int[] shapes = new int[PATTERNS];
        int count = 0;
        for (int table = 0; table < PATTERNS; table += OTHER_TURN) {
            int[] tableImages = tableImages(table);
            for (int stones = 0; stones < OTHER_TURN; stones++) {
                int least = table | stones;
                for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
                    least = Math.min(least, tableImages[symmetry] | images[symmetry][stones]);
                }
                shapes[table | stones] = least == (table | stones) ? count++ : shapes[least];
            }
        }
        return shapes;
    }

    /** A symmetry's bits say: mirror left to right, mirror top to bottom, then swap rows for columns. */
    private static int[] tableImages(int table) {
        int number = table / OTHER_TURN;
        int[] images = new int[SYMMETRIES];
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            int across = (symmetry & 1) == 0 ? number / 6 : 2 - number / 6;
            int down = (symmetry & 2) == 0 ? number / 2 % 3 : 2 - number / 2 % 3;
            int turn = (number + Integer.bitCount(symmetry & 3)) % 2;
            images[symmetry] = (symmetry & 4) == 0 ? table(across, down, turn) : table(down, across, turn);
        }
        return images;
    }

    private static int[] stoneImages(int symmetry) {
        int[] images = new int[OTHER_TURN];
        for (int column = 0; column < SIDE; column++) {
            for (int row = 0; row < SIDE; row++) {
                int across = (symmetry & 1) == 0 ? column : SIDE - 1 - column;
                int down = (symmetry & 2) == 0 ? row : SIDE - 1 - row;
                images[bit(column, row)] = (symmetry & 4) == 0 ? bit(across, down) : bit(down, across);
            }
        }
        for (int stones = 1; stones < OTHER_TURN; stones++) {
            images[stones] = images[stones & -stones] | images[stones & (stones - 1)];
        }
        return images;
    }

    private static int bit(int column, int row) {
        return 1 << (row % 2 * 8 + row / 2 * 4 + column);
    }
}
