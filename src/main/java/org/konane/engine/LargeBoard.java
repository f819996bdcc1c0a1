package org.konane.engine;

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

    private final Weights weights;
    private final int lastRow;
    private final int windowColumns;
    private final int windowRows;
    private final int[] tables;
    private final int[] stones;
    private final int[] gaps;
    private final int[] jumpers;
    /** 0 when the top left lua is the mover's colour, else 1. */
    private int turn;

    private long key;

    LargeBoard(Position position, Weights weights) {
        this.weights = weights;
        Size size = position.size();
        lastRow = MARGIN + size.height() - 1;
        windowColumns = Windows.along(size.width());
        windowRows = Windows.along(size.height());
        tables = Windows.tables(size);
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

    private void flip(int lua) {
        stones[lua >> 5] ^= 1 << lua;
        gaps[lua >> 5] ^= 1 << lua;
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
        int window = 0;
        for (int column = 0; column < windowColumns; column++) {
            for (int row = MARGIN; row < MARGIN + windowRows; row++) {
                int pattern = (tables[window++] ^ (turn * Windows.OTHER_TURN)) | window(row, column);
                asMover += weights.pattern(pattern);
                asWaiter -= weights.pattern(pattern ^ Windows.OTHER_TURN);
            }
        }
        // Each window claims a share of the worth of having the move, but a larger board still gives only one move.
        int windows = Math.max(window, SmallBoard.MOST_WINDOWS);
        int overclaimed = (asMover - asWaiter) * (windows - SmallBoard.MOST_WINDOWS) / (2 * windows);
        return weights.score(asMover - overclaimed, counts);
    }

    private int window(int row, int column) {
        return ((stones[row] >>> column) & 15)
                | (((stones[row + 2] >>> column) & 15) << 4)
                | (((stones[row + 1] >>> column) & 15) << 8)
                | (((stones[row + 3] >>> column) & 15) << 12);
    }

    private long counts() {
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
