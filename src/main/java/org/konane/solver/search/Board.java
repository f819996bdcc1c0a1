package org.konane.solver.search;

import org.konane.rules.Position;

/** A position that a search changes in place. What a move's {@code long} means is the board's own business. */
interface Board {
    void set(Position position);

    /** Makes a move, or takes back the one just made: either way the same lua change and the turn passes. */
    void toggle(long move);

    boolean canMove();

    void addMovesTo(MoveStack moves);

    /** A guess at how well the side that has just moved stands. It only orders moves. */
    int promise();

    /** How many longs {@link #writeStones} fills. */
    int keyLength();

    void writeStones(long[] key);

    /** 0 if the mover has the colour of the top left lua, else 1. */
    int side();
}
