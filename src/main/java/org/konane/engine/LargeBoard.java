package org.konane.engine;

import java.util.Arrays;
import java.util.stream.Stream;
import org.konane.rules.Lua;
import org.konane.rules.Position;
import org.konane.rules.Size;

/** A board of any size, an {@code int} a row from the top. It judges as {@link SmallBoard} does, only more slowly. */
final class LargeBoard implements Board {
    private static final int STRIDE = Integer.SIZE;
    private static final int[] STEPS = {1, -1, STRIDE, -STRIDE};
    private static final int EVEN_COLUMNS = 0x55555555;
    /** Rows above and below the board, with no stones and no gaps, so that no hop needs a test for the edge. */
    private static final int MARGIN = 2;

    private static final int WINDOWS_OF_8X8 = 67;

    private final Weights weights;
    private final int lastRow;
    private final Size size;
    private final int[] blanks;
    private final int[] patterns;
    private final int[] stones;
    /** The stones again, an {@code int} a column. */
    private final int[] columns;

    private final int[] gaps;
    private final int[] jumpers;
    /** 0 when the top left lua is the mover's colour, else 1. */
    private int turn;

    private long key;

    LargeBoard(Position position, Weights weights) {
        this.weights = weights;
        size = position.size();
        lastRow = MARGIN + size.height() - 1;
        blanks = Stream.of(
                        Window.SQUARE.blanks(size.width(), size.height()),
                        Window.STRIP.blanks(size.width(), size.height()),
                        Window.STRIP.blanks(size.height(), size.width()))
                .flatMapToInt(Arrays::stream)
                .toArray();
        patterns = new int[blanks.length];
        columns = new int[size.width() + MARGIN];
        stones = new int[size.height() + 2 * MARGIN];
        gaps = new int[stones.length];
        jumpers = new int[stones.length];
        turn = position.mover() == position.corner() ? 0 : 1;
        key = Board.mix(-((long) size.width() * STRIDE + size.height()));
        for (int row = MARGIN; row <= lastRow; row++) {
            gaps[row] = (1 << size.width()) - 1;
            for (int column = 0; column < size.width(); column++) {
                if (position.hasStone(new Lua(column, lastRow - row))) {
                    flip(row * STRIDE + column);
                }
            }
        }
    }

    /** The same move, given as a {@link SmallBoard} numbers its lua. */
    static int fromSmall(int move) {
        int lua = move & LUA_MASK;
        return move - lua + (MARGIN + lua / Byte.SIZE) * STRIDE + lua % Byte.SIZE;
    }

    private void flip(int lua) {
        stones[lua >> 5] ^= 1 << lua;
        gaps[lua >> 5] ^= 1 << lua;
        columns[MARGIN + (lua & 31)] ^= 1 << ((lua >> 5) - MARGIN);
        key ^= Board.mix(lua);
    }

    /** The lua of a row from which a stone could hop in this direction. */
    private int open(int row, int direction) {
        return switch (direction) {
            case EAST -> (stones[row] >>> 1) & (gaps[row] >>> 2);
            case WEST -> (stones[row] << 1) & (gaps[row] << 2);
            case SOUTH -> stones[row + 1] & gaps[row + 2];
            default -> stones[row - 1] & gaps[row - 2];
        };
    }

    private int moversLua(int row) {
        return EVEN_COLUMNS << ((row + turn) & 1);
    }

    @Override
    public int moves(int[] into, int start) {
        int end = start;
        for (int row = MARGIN; row <= lastRow; row++) {
            int own = stones[row] & moversLua(row);
            for (int direction = 0; direction < STEPS.length; direction++) {
                for (int left = own & open(row, direction); left != 0; left &= left - 1) {
                    int from = row * STRIDE + Integer.numberOfTrailingZeros(left);
                    int landing = from;
                    int hops = 1;
                    do {
                        into[end++] = Board.move(from, direction, hops++);
                        landing += 2 * STEPS[direction];
                    } while (((open(landing >> 5, direction) >>> landing) & 1) != 0);
                }
            }
        }
        return end;
    }

    @Override
    public void toggle(int move) {
        int step = STEPS[(move >>> DIRECTION_SHIFT) & 3];
        int lua = move & LUA_MASK;
        flip(lua);
        for (int hops = move >>> HOPS_SHIFT; hops > 0; hops--, lua += 2 * step) {
            flip(lua + step);
        }
        flip(lua);
        turn ^= 1;
    }

    @Override
    public long key() {
        return key ^ -turn;
    }

    @Override
    public int evaluate() {
        long counts = counts();
        if (Counts.get(counts, Counts.JUMPERS) == 0) {
            return Score.LOSS;
        }
        int asMover = 0;
        int asWaiter = 0;
        for (int pattern : patterns()) {
            asMover += weights.pattern(pattern);
            asWaiter -= weights.pattern(pattern ^ 1);
        }
        // Each window claims a share of the worth of having the move, but a larger board still gives only one move.
        int windows = Math.max(patterns.length, WINDOWS_OF_8X8);
        int overclaimed = (asMover - asWaiter) * (windows - WINDOWS_OF_8X8) / (2 * windows);
        return weights.score(asMover - overclaimed, counts);
    }

    /** What each {@link Window} shows. The next call overwrites it. */
    int[] patterns() {
        int end = listStrips(stones, size.width(), size.height(), listSquares());
        listStrips(columns, size.height(), size.width(), end);
        return patterns;
    }

    private int listSquares() {
        int spot = 0;
        int endRow = MARGIN + Window.SQUARE.down(size.height());
        for (int column = 0; column < Window.SQUARE.across(size.width()); column++) {
            for (int row = MARGIN; row < endRow; row++, spot++) {
                int square = ((stones[row] >>> column) & 15)
                        | (((stones[row + 2] >>> column) & 15) << 4)
                        | (((stones[row + 1] >>> column) & 15) << 8)
                        | (((stones[row + 3] >>> column) & 15) << 12);
                patterns[spot] = (blanks[spot] ^ turn) | (square << 1);
            }
        }
        return spot;
    }

    private int listStrips(int[] rows, int width, int height, int start) {
        int spot = start;
        int endRow = MARGIN + Window.STRIP.down(height);
        for (int column = 0; column < Window.STRIP.across(width); column++) {
            for (int row = MARGIN; row < endRow; row++, spot++) {
                int strip = ((rows[row] >>> column) & 63) | (((rows[row + 1] >>> column) & 63) << 6);
                patterns[spot] = (blanks[spot] ^ turn) | (strip << 1);
            }
        }
        return spot;
    }

    long counts() {
        for (int row = MARGIN; row <= lastRow; row++) {
            jumpers[row] = stones[row] & (open(row, EAST) | open(row, WEST) | open(row, SOUTH) | open(row, NORTH));
        }
        long counts = 0;
        for (int row = MARGIN; row <= lastRow; row++) {
            int here = stones[row];
            int inRow = ((here << 1) & (gaps[row] >>> 1)) | ((here >>> 1) & (gaps[row] << 1));
            int inColumn = (stones[row - 1] & gaps[row + 1]) | (stones[row + 1] & gaps[row - 1]);
            int targets = here & (inRow | inColumn);
            int overStill = (open(row, EAST) & ~(jumpers[row] >>> 1))
                    | (open(row, WEST) & ~(jumpers[row] << 1))
                    | (open(row, SOUTH) & ~jumpers[row + 1])
                    | (open(row, NORTH) & ~jumpers[row - 1]);
            counts += Counts.of(jumpers[row], targets, here & overStill & ~targets, moversLua(row));
        }
        return counts;
    }
}
