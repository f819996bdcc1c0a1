package org.konane.engine;

import java.util.Arrays;

/**
 * A frame that the evaluation slides over the board. What it shows is a pattern: a number made of the edges that it
 * touches, its stones, and in the lowest bit whether its top left lua is the waiting side's colour.
 */
enum Window {
    /** Sees how stones in neighbouring rows and columns get in each other's way. */
    SQUARE(4, 4, 0),
    /** Sees jumps of several hops. It is slid over the board, and again with rows and columns swapped. */
    STRIP(6, 2, 9 << 17);

    static final int PATTERNS = STRIP.first + STRIP.patterns();

    /** Along a side: at the near edge, between the edges, at the far edge. */
    static final int PLACES = 3;

    private final int width;
    private final int height;
    private final int first;

    Window(int width, int height, int first) {
        this.width = width;
        this.height = height;
        this.first = first;
    }

    private int patterns() {
        return (PLACES * PLACES * 2) << (width * height);
    }

    static boolean isSquare(int pattern) {
        return pattern < STRIP.first;
    }

    /** How many times it fits across a board this wide. */
    int across(int boardWidth) {
        return Math.max(0, boardWidth - width + 1);
    }

    int down(int boardHeight) {
        return Math.max(0, boardHeight - height + 1);
    }

    /** Its pattern at each spot of an empty board, column by column, for a mover who owns the top left lua. */
    int[] blanks(int boardWidth, int boardHeight) {
        int columns = across(boardWidth);
        int rows = down(boardHeight);
        int[] blanks = new int[columns * rows];
        for (int spot = 0; spot < blanks.length; spot++) {
            int column = spot / rows;
            int row = spot % rows;
            blanks[spot] = pattern(place(column, columns), place(row, rows), 0, (column + row) % 2);
        }
        return blanks;
    }

    static int place(int index, int count) {
        if (index == 0) {
            return 0;
        }
        return index == count - 1 ? 2 : 1;
    }

    int pattern(int placeAcross, int placeDown, int stones, int turn) {
        return first + ((((placeAcross * PLACES + placeDown) << (width * height)) | stones) << 1) + turn;
    }

    /** A square's rows come in the order 0, 2, 1, 3, which {@link SmallBoard} can pick out with one shift. */
    int bit(int column, int row) {
        int order = this == SQUARE ? row % 2 * 2 + row / 2 : row;
        return 1 << (order * width + column);
    }

    /** Gives each pattern a number, from 0 up, that it shares with its reflections and rotations. */
    static int[] shapes() {
        int[] shapes = new int[PATTERNS];
        Arrays.fill(shapes, -1);
        STRIP.numberShapes(shapes, SQUARE.numberShapes(shapes, 0));
        return shapes;
    }

    private int numberShapes(int[] shapes, int firstNumber) {
        int[][] stoneImages = new int[width == height ? 8 : 4][];
        Arrays.setAll(stoneImages, this::stoneImages);
        int number = firstNumber;
        for (int pattern = first; pattern < first + patterns(); pattern++) {
            if (shapes[pattern] < 0) {
                for (int symmetry = 0; symmetry < stoneImages.length; symmetry++) {
                    shapes[image(pattern, symmetry, stoneImages[symmetry])] = number;
                }
                number++;
            }
        }
        return number;
    }

    /** A symmetry's bits say: mirror left to right, mirror top to bottom, then swap rows for columns. */
    private int image(int pattern, int symmetry, int[] stoneImages) {
        int places = (pattern - first) >> (width * height + 1);
        int across = mirrored(places / PLACES, PLACES, symmetry & 1);
        int down = mirrored(places % PLACES, PLACES, symmetry & 2);
        int stones = stoneImages[(pattern >> 1) & (stoneImages.length - 1)];
        // Both sides of a window are even, so each mirror changes the colour of its top left lua.
        int turn = (pattern + Integer.bitCount(symmetry & 3)) % 2;
        return (symmetry & 4) == 0 ? pattern(across, down, stones, turn) : pattern(down, across, stones, turn);
    }

    private int[] stoneImages(int symmetry) {
        int[] images = new int[1 << (width * height)];
        for (int column = 0; column < width; column++) {
            for (int row = 0; row < height; row++) {
                int across = mirrored(column, width, symmetry & 1);
                int down = mirrored(row, height, symmetry & 2);
                images[bit(column, row)] = (symmetry & 4) == 0 ? bit(across, down) : bit(down, across);
            }
        }
        for (int stones = 1; stones < images.length; stones++) {
            images[stones] = images[stones & -stones] | images[stones & (stones - 1)];
        }
        return images;
    }

    private static int mirrored(int index, int count, int flag) {
        return flag == 0 ? index : count - 1 - index;
    }
}
