package org.konane.solver;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.Optional;
import org.konane.rules.Colour;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.solver.search.Search;

/** One call's work: turns questions about a game, lifts and all, into the one question that a search answers. */
final class Inquiry {
    private final Search search;

    Inquiry(Search search) {
        this.search = search;
    }

    Colour winner(Game game) {
        return prevails(game, Search.FOREVER) ? game.mover() : game.mover().opponent();
    }

    /** Looks one ply further each time, so a quick end is found even where the board is far too full to solve. */
    int plies(Game game) {
        int horizon = 0;
        while (!endsWithin(game, horizon)) {
            horizon++;
        }
        return horizon;
    }

    List<Verdict> verdicts(Game game) {
        return sortedMoves(game).stream()
                .map(move -> new Verdict(move, 1 + plies(game.play(move))))
                .toList();
    }

    List<Move> winningMoves(Game game) {
        return sortedMoves(game).stream()
                .filter(move -> !prevails(game.play(move), Search.FOREVER))
                .toList();
    }

    Optional<Move> bestMove(Game game) {
        int plies = plies(game);
        // A winner's move must win within the distance. A loser's must not lose within two plies fewer.
        int horizon = plies % 2 == 1 ? plies : plies - 2;
        return sortedMoves(game).stream()
                .filter(move -> horizon == 0 || !prevails(game.play(move), horizon - 1))
                .findFirst();
    }

    /** Whether the side that would make the last of so many plies can force a win by then. */
    private boolean endsWithin(Game game, int horizon) {
        return prevails(game, horizon) == (horizon % 2 == 1);
    }

    private boolean prevails(Game game, int horizon) {
        if (!game.isLifting()) {
            return search.prevails(game.position(), horizon);
        }
        return horizon == 0
                || game.legalMoves().stream().anyMatch(lift -> !prevails(game.play(lift), Search.afterAMove(horizon)));
    }

    private static List<Move> sortedMoves(Game game) {
        return game.legalMoves().stream().sorted(comparing(Move::toString)).toList();
    }
}
