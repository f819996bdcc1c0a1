package org.konane.solver.search;

/**
 * Lets a search with a horizon use what is known of the end: one who loses in the end cannot win within any horizon. It
 * is given the stones of a board of up to 64 lua.
 */
interface Oracle {
    Oracle SILENT = (stones, side, horizon) -> false;

    /** Whether the side that would make the horizon's last move is known to lose. */
    boolean rulesOutAnEnd(long stones, int side, int horizon);
}
