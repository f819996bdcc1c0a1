package org.konane.solver;

import java.util.Optional;
import org.konane.rules.Game;
import org.konane.rules.Move;

/** Playing a won game against perfect defence: every move that keeps the win is accepted. */
public final class Challenge {
    public enum Result {
        /** The other side has no move left. */
        WON,
        /** The win is kept, and the game ends with the longest defence's reply. */
        HELD,
        /** The move loses, and the game is played out to the end to show why. */
        REFUTED
    }

    /** {@code game} goes on from the learner's move as its result says. */
    public record Answer(Result result, Game game) {}

    private Challenge() {}

    /** Judges a legal move. Empty if the budget, which holds for each ply, ends first. */
    public static Optional<Answer> answer(Solver solver, Game game, Move move, Budget budget) {
        Game after = game.play(move);
        if (after.isOver()) {
            return Optional.of(new Answer(Result.WON, after));
        }
        return solver.winner(after, budget)
                .flatMap(winner -> winner == game.mover()
                        ? solver.bestMove(after, budget).map(reply -> new Answer(Result.HELD, after.play(reply)))
                        : playedOut(solver, after, budget).map(line -> new Answer(Result.REFUTED, line)));
    }

    /** The game to its end, the winner hurrying and the loser delaying. */
    public static Optional<Game> playedOut(Solver solver, Game game, Budget budget) {
        return game.isOver()
                ? Optional.of(game)
                : solver.bestMove(game, budget).flatMap(move -> playedOut(solver, game.play(move), budget));
    }
}
