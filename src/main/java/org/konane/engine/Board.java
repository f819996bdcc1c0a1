package org.konane.engine;

import org.konane.rules.Position;

/** A position that the search changes in place. A move is 16 bits: hops, direction and starting lua. */
interface Board {
    int DIRECTION_SHIFT = 10;
    int HOPS_SHIFT = 12;
    int LUA_MASK = (1 << DIRECTION_SHIFT) - 1;

    int EAST = 0;
    int WEST = 1;
    int SOUTH = 2;
    int NORTH = 3;

    static Board of(Position position, Weights weights) {
        return SmallBoard.holds(position.size())
                ? new SmallBoard(position, weights)
                : new LargeBoard(position, weights);
    }

    static int move(int from, int direction, int hops) {
        return (hops << HOPS_SHIFT) | (direction << DIRECTION_SHIFT) | from;
    }

    /** Writes the mover's moves from {@code start} on, and returns where they end. There are at most two a lua. */
    int moves(int[] into, int start);

    /** Plays a move, or takes back the one just played. */
    void toggle(int move);

    /** A hash of the size, the stones and the side to move. */
    long key();

    /** The mover's {@link Score} without looking ahead: an estimate, or a loss if the mover is stuck. */
    int evaluate();

    /** Spreads the bits of a number, one to one. */
    static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 32)) * 0xd6e8feb86659fd93L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xd6e8feb86659fd93L;
        return mixed ^ (mixed >>> 32);
    }
}
