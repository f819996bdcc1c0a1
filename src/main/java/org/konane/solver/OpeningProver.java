package org.konane.solver;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.solver.search.Meter;
import org.konane.solver.search.Milestones;
import org.konane.solver.search.Search;

/** Proves the openings of one board with one memo, so a pair of lifts that mirrors a proved one costs little. */
public final class OpeningProver {
    private final Game start;
    private final Inquiry inquiry;

    /** {@code start} is a game before its lifts. */
    public OpeningProver(Game start, long memoBytes, Milestones milestones) {
        this.start = start;
        this.inquiry = new Inquiry(
                new Search(start.position().size(), null, Budget.unlimited().start(), memoBytes, milestones));
    }

    /** Black's lift and White's, for every legal pair, sorted by notation. */
    public List<List<Move>> pairs() {
        return start.legalMoves().stream()
                .flatMap(black -> start.play(black).legalMoves().stream().map(white -> List.of(black, white)))
                .sorted(Comparator.comparing(pair -> pair.get(0) + "," + pair.get(1)))
                .toList();
    }

    /** Takes as long as it takes, unless the thread is interrupted. */
    public ProvedOpening prove(Move black, Move white) {
        Game game = start.play(black).play(white);
        try {
            return new ProvedOpening(game.position().size(), black, white, inquiry.winner(game));
        } catch (Meter.Spent interrupted) {
            throw new CancellationException("the proof was interrupted");
        }
    }
}
