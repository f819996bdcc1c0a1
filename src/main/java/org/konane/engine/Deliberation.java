package org.konane.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.konane.rules.Colour;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.solver.Budget;
import org.konane.solver.Solver;

/** Weighs the moves of one turn, lifts included, deeper and deeper. It has an answer whenever it is stopped. */
final class Deliberation {
    private final Game game;
    private final Weights weights;
    private final Allowance allowance;
    private final Search search;
    /** Best first. A move that is proven to lose is dropped, unless it is the last. */
    private final List<Candidate> candidates = new ArrayList<>();

    private int depth;
    private int score;

    /** {@code whim} is added to each move's estimate; of equal moves the earlier is chosen. */
    Deliberation(
            Game game,
            List<Move> moves,
            ToIntFunction<Move> whim,
            Weights weights,
            Memory memory,
            Allowance allowance) {
        this.game = game;
        this.weights = weights;
        this.allowance = allowance;
        search = new Search(memory, allowance);
        moves.forEach(move -> candidates.add(new Candidate(move, whim.applyAsInt(move))));
        candidates.sort(Comparator.comparingInt(candidate -> -candidate.whim));
    }

    Move best() {
        return candidates.get(0).move;
    }

    int score() {
        return score;
    }

    /** Goes on until that depth is done, the result is proven or the allowance ends. */
    void deepen(int deepest) {
        while (depth < deepest && !isFinished()) {
            depth++;
            weigh();
        }
    }

    /** Puts the moves to the exact solver, the most promising first, until one wins or the time is up. */
    void solve(Solver solver, Duration time) {
        Allowance share = Allowance.within(Long.MAX_VALUE, time);
        List<Candidate> before = List.copyOf(candidates);
        for (int i = 0; i < before.size() && !isFinished(); i++) {
            Optional<Colour> winner = solver.winner(game.play(best()), Budget.time(share.timeLeft()));
            if (winner.isEmpty()) {
                return;
            }
            if (winner.get() == game.mover()) {
                score = Score.WIN;
            } else {
                drop(before.get(i), before.get(0));
            }
        }
    }

    private boolean isFinished() {
        return Score.isProven(score) || allowance.hasEnded();
    }

    private void weigh() {
        List<Candidate> before = List.copyOf(candidates);
        int best = Score.LOSS;
        for (Candidate candidate : before) {
            if (best == Score.WIN || allowance.checkNow()) {
                return;
            }
            int found = candidate.scoreAbove(best);
            if (allowance.hasEnded()) {
                return;
            }
            if (found == Score.LOSS) {
                drop(candidate, before.get(0));
            } else if (found > best) {
                best = found;
                score = found;
                candidates.remove(candidate);
                candidates.add(0, candidate);
            }
        }
    }

    /** If every move loses, the one that looked best until now is the hardest to answer. */
    private void drop(Candidate losing, Candidate favourite) {
        candidates.remove(losing);
        if (candidates.isEmpty()) {
            candidates.add(favourite);
            score = Score.LOSS;
        }
    }

    private final class Candidate {
        private final Move move;
        private final int whim;
        private @Nullable Board board;

        Candidate(Move move, int whim) {
            this.move = move;
            this.whim = whim;
        }

        /** Its score if that is above the best so far, which a null window finds out cheaply. */
        int scoreAbove(int best) {
            if (best == Score.LOSS) {
                return withWhim(plainScore(Score.LOSS, Score.WIN));
            }
            int alpha = best - whim;
            int found = plainScore(alpha, alpha + 1);
            return withWhim(found > alpha && found < Score.WIN ? plainScore(alpha, Score.WIN) : found);
        }

        private int withWhim(int found) {
            return Score.isProven(found) ? found : found + whim;
        }

        private int plainScore(int alpha, int beta) {
            if (board == null) {
                Game next = game.play(move);
                if (next.isLifting()) {
                    return afterWhitesLift(next, alpha, beta);
                }
                board = Board.of(next.position(), weights);
            }
            return -search.score(board, depth - 1, -beta, -alpha);
        }

        private int afterWhitesLift(Game next, int alpha, int beta) {
            int worst = Score.WIN;
            for (Move lift : next.legalMoves()) {
                if (worst <= alpha || allowance.checkNow()) {
                    break;
                }
                Board opened = Board.of(next.play(lift).position(), weights);
                worst = Math.min(worst, search.score(opened, depth - 1, alpha, Math.min(beta, worst)));
            }
            return worst;
        }
    }
}
