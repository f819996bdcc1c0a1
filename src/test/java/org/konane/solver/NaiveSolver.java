package org.konane.solver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.konane.rules.NaiveRules;
import org.konane.rules.Position;

/** Plain minimax over the notation, with no cuts: the reference for tables and search. */
public final class NaiveSolver {
    private final Map<String, Integer> known = new HashMap<>();

    public int plies(Position position) {
        return plies(position.toString());
    }

    private int plies(String position) {
        Integer plies = known.get(position);
        if (plies == null) {
            plies = best(NaiveRules.moves(position).values().stream()
                    .map(next -> 1 + plies(next))
                    .toList());
            known.put(position, plies);
        }
        return plies;
    }

    /** The shortest win, or else the longest loss. */
    static int best(List<Integer> lengths) {
        return lengths.stream()
                .filter(length -> length % 2 == 1)
                .min(Integer::compare)
                .orElseGet(() -> lengths.stream().max(Integer::compare).orElse(0));
    }
}
