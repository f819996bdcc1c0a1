package org.konane.lesson.exercise;

import java.util.List;
import java.util.Optional;
import org.konane.content.Yaml;
import org.konane.rules.Colour;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.rules.Position;
import org.konane.solver.Budget;
import org.konane.solver.Solver;
import org.konane.solver.Verdict;
import org.konane.solver.values.Values;

/** Asks the solver about a step's board. What it cannot settle is a fault, as a learner would be kept waiting too. */
public final class Prover {
    /** In nodes, so that a file passes or fails alike on every machine. */
    private static final Budget BUDGET = Budget.nodes(20_000_000);

    private final Solver solver = new Solver();

    Colour winner(Game game, Yaml place) {
        return settled(solver.winner(game, BUDGET), place);
    }

    /** Asks for distances too: a learner's answer needs them. */
    List<Verdict> verdicts(Game game, Yaml place) {
        return settled(solver.verdicts(game, BUDGET), place);
    }

    List<Move> winningMoves(Game game, Yaml place) {
        return verdicts(game, place).stream()
                .filter(Verdict::wins)
                .map(Verdict::move)
                .toList();
    }

    String value(Position position, Yaml place) {
        return settled(Values.of(position, BUDGET), place).toString();
    }

    private static <T> T settled(Optional<T> answer, Yaml place) {
        return answer.orElseThrow(() -> place.fault("the solver cannot settle this position: use fewer stones"));
    }
}
