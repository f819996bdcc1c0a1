package org.konane.engine;

/**
 * Three counts for the mover and three for the other side, ten bits each in a {@code long}, so that the counts of rows
 * add up to those of a board.
 */
final class Counts {
    /** Stones that can jump. */
    static final int JUMPERS = 0;
    /** Stones that can be jumped. */
    static final int TARGETS = 2;
    /** Stones with a jump in reserve: no single move of the other side takes it away. */
    static final int RESERVES = 4;
    /** Added to a kind, for the side that is not to move. */
    static final int THEIRS = 1;

    static final int KINDS = 6;

    private static final int BITS = 10;

    private Counts() {}

    static long of(long jumpers, long targets, long reserves, long moversLua) {
        return (both(jumpers, moversLua) << (JUMPERS * BITS))
                | (both(targets, moversLua) << (TARGETS * BITS))
                | (both(reserves, moversLua) << (RESERVES * BITS));
    }

    private static long both(long stones, long moversLua) {
        return Long.bitCount(stones & moversLua) | (Long.bitCount(stones & ~moversLua) << BITS);
    }

    static int get(long counts, int kind) {
        return (int) (counts >>> (kind * BITS)) & ((1 << BITS) - 1);
    }
}
