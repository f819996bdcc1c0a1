package org.konane.solver.search;

import org.konane.rules.Position;

/** Hears of each position whose proof was long, as soon as it is proved. */
public interface Milestones {
    Milestones IGNORED = (position, moverWins, nodes) -> {};

    void proved(Position position, boolean moverWins, long nodes);
}
