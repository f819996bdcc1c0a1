package org.konane.engine;

import org.konane.rules.Lua;
import org.konane.rules.Position;
import org.konane.rules.Size;

/** A board of up to 8×8 in one {@code long}: a byte a row, from the top left. */
final class SmallBoard implements Board {
    static final int MOST_WINDOWS = 25;

    private static final int SIDE = 8;
    private static final int MOST_HOPS = 3;
    private static final int[] STEPS = {1, -1, SIDE, -SIDE};
    private static final long CORNER_COLOUR = 0xaa55aa55aa55aa55L;
    private static final long WEST_SIX = 0x3f3f3f3f3f3f3f3fL;
    private static final long EAST_SIX = WEST_SIX << 2;
    private static final long WEST_FOUR = 0x0f0f0f0f0f0f0f0fL;
    private static final long[] CHANGES = changes();

    private final Weights weights;
    private final long lua;
    private final long salt;
    private final int windowColumns;
    private final int windowRows;
    private final int[] tables;
    private long stones;
    private long moversLua;

    SmallBoard(Position position, Weights weights) {
        this.weights = weights;
        Size size = position.size();
        long all = 0;
        for (int index = 0; index < size.area(); index++) {
            Lua each = size.luaAt(index);
            long bit = 1L << (index / size.width() * SIDE + each.column());
            all |= bit;
            stones |= position.hasStone(each) ? bit : 0;
        }
        lua = all;
        salt = Board.mix(all);
        moversLua = position.mover() == position.corner() ? CORNER_COLOUR : ~CORNER_COLOUR;
        windowColumns = Windows.along(size.width());
        windowRows = Windows.along(size.height());
        tables = Windows.tables(size);
    }

    static boolean holds(Size size) {
        return size.width() <= SIDE && size.height() <= SIDE;
    }

    private static long[] changes() {
        long[] changes = new long[(MOST_HOPS + 1) << HOPS_SHIFT];
        for (int from = 0; from < Long.SIZE; from++) {
            for (int direction = 0; direction < STEPS.length; direction++) {
                long emptied = 1L << from;
                for (int hops = 1; hops <= MOST_HOPS; hops++) {
                    int to = from + 2 * hops * STEPS[direction];
                    emptied |= 1L << (to - STEPS[direction]);
                    changes[Board.move(from, direction, hops)] = emptied | (1L << to);
                }
            }
        }
        return changes;
    }

    @Override
    public int moves(int[] into, int start) {
        long empty = lua & ~stones;
        int end = list((stones >>> 1) & (empty >>> 2) & WEST_SIX, EAST, 2, into, start);
        end = list((stones << 1) & (empty << 2) & EAST_SIX, WEST, -2, into, end);
        end = list((stones >>> SIDE) & (empty >>> (2 * SIDE)), SOUTH, 2 * SIDE, into, end);
        return list((stones << SIDE) & (empty << (2 * SIDE)), NORTH, -2 * SIDE, into, end);
    }

    /** {@code open} holds the lua from which a stone could hop in this direction. */
    private int list(long open, int direction, int stride, int[] into, int start) {
        int end = start;
        for (long jumpers = open & stones & moversLua; jumpers != 0; jumpers &= jumpers - 1) {
            int from = Long.numberOfTrailingZeros(jumpers);
            int hops = 1;
            do {
                into[end++] = Board.move(from, direction, hops);
            } while (((open >>> (from + stride * hops++)) & 1) != 0);
        }
        return end;
    }

    @Override
    public void toggle(int move) {
        stones ^= CHANGES[move];
        moversLua = ~moversLua;
    }

    @Override
    public long key() {
        return Board.mix(stones) ^ salt ^ moversLua;
    }

    @Override
    public int evaluate() {
        long counts = counts();
        if (Counts.get(counts, Counts.JUMPERS) == 0) {
            return Score.LOSS;
        }
        int turn = turn();
        int sum = 0;
        int window = 0;
        for (int column = 0; column < windowColumns; column++) {
            long strip = strip(column);
            for (int row = 0; row < windowRows; row++, strip >>>= SIDE) {
                sum += weights.pattern((tables[window++] ^ turn) | (char) strip);
            }
        }
        return weights.score(sum, counts);
    }

    /** The patterns that {@link #evaluate()} adds up. */
    int[] patterns() {
        int[] patterns = new int[tables.length];
        for (int window = 0; window < patterns.length; window++) {
            long strip = strip(window / windowRows);
            patterns[window] = (tables[window] ^ turn()) | (char) (strip >>> (window % windowRows * SIDE));
        }
        return patterns;
    }

    private int turn() {
        return (int) (~moversLua & 1) * Windows.OTHER_TURN;
    }

    /** Four columns, folded so that the 16 bits from any row's byte are the window that starts on that row. */
    private long strip(int column) {
        long rows = (stones >>> column) & WEST_FOUR;
        return rows | (rows >>> 12);
    }

    /** Both sides' {@link Counts}, found together: a hop looks the same for either colour. */
    long counts() {
        long empty = lua & ~stones;
        long east = stones & (stones >>> 1) & (empty >>> 2) & WEST_SIX;
        long west = stones & (stones << 1) & (empty << 2) & EAST_SIX;
        long south = stones & (stones >>> SIDE) & (empty >>> (2 * SIDE));
        long north = stones & (stones << SIDE) & (empty << (2 * SIDE));
        long jumpers = east | west | south | north;
        long targets = (east << 1) | (west >>> 1) | (south << SIDE) | (north >>> SIDE);
        long overStill = (east & ~(jumpers >>> 1))
                | (west & ~(jumpers << 1))
                | (south & ~(jumpers >>> SIDE))
                | (north & ~(jumpers << SIDE));
        return Counts.of(jumpers, targets, overStill & ~targets, moversLua);
    }
}
