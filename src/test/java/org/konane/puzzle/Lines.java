package org.konane.puzzle;

import java.util.List;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.solver.Budget;
import org.konane.solver.Challenge;
import org.konane.solver.Solver;
import org.konane.solver.Verdict;

/** The moves that tests play, as the solver finds them. */
public final class Lines {
    private static final Solver SOLVER = new Solver();

    private Lines() {}

    public static Move best(Game game) {
        return SOLVER.bestMove(game, Budget.unlimited()).orElseThrow();
    }

    public static Move losing(Game game) {
        return verdicts(game).stream()
                .filter(verdict -> !verdict.wins())
                .findFirst()
                .orElseThrow()
                .move();
    }

    public static List<Verdict> verdicts(Game game) {
        return SOLVER.verdicts(game, Budget.unlimited()).orElseThrow();
    }

    public static Game playedOut(Game game) {
        return Challenge.playedOut(SOLVER, game, Budget.unlimited()).orElseThrow();
    }
}
