package org.konane.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.konane.rules.Game;
import org.konane.rules.Move;

/** Weighs the moves of one turn, lifts included, deeper and deeper. It has an answer whenever it is stopped. */
final class Deliberation {
    private final Game game;
    private final Weights weights;
    private final Memory memory;
    private final Allowance allowance;
    /** Best first. */
    private final List<Candidate> candidates = new ArrayList<>();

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
        this.memory = memory;
        this.allowance = allowance;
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
        for (int depth = 1; depth <= deepest && !isFinished(); depth++) {
            weigh(depth);
        }
    }

    boolean isFinished() {
        return Score.isProven(score) || allowance.hasEnded();
    }

    /** When every move loses, the order stays: the move that held out longest is the hardest to answer. */
    private void weigh(int depth) {
        int best = Score.LOSS;
        for (int i = 0; i < candidates.size() && best < Score.WIN; i++) {
            if (allowance.checkNow()) {
                return;
            }
            Candidate candidate = candidates.get(i);
            boolean promising = best == Score.LOSS || candidate.score(depth, best, best + 1) > best;
            int found = promising ? candidate.score(depth, best, Score.WIN) : best;
            if (allowance.hasEnded()) {
                return;
            }
            if (found > best) {
                best = found;
                score = found;
                candidates.add(0, candidates.remove(i));
            }
        }
        score = best;
    }

    private Search searchOf(Game reached) {
        return new Search(Board.of(reached.position(), weights), memory, allowance);
    }

    private final class Candidate {
        final Move move;
        final int whim;
        private @Nullable Search search;

        Candidate(Move move, int whim) {
            this.move = move;
            this.whim = whim;
        }

        int score(int depth, int alpha, int beta) {
            int low = Math.max(Score.LOSS, Math.min(Score.WIN - 1, alpha - whim));
            int high = Math.max(low + 1, Math.min(Score.WIN, beta - whim));
            int found = plainScore(depth - 1, low, high);
            return Score.isProven(found) ? found : found + whim;
        }

        private int plainScore(int depth, int alpha, int beta) {
            if (search == null) {
                Game next = game.play(move);
                if (next.isLifting()) {
                    return afterWhitesLift(next, depth, alpha, beta);
                }
                search = searchOf(next);
            }
            return -search.score(depth, -beta, -alpha);
        }

        private int afterWhitesLift(Game next, int depth, int alpha, int beta) {
            int worst = Score.WIN;
            for (Move lift : next.legalMoves()) {
                if (worst <= alpha || allowance.checkNow()) {
                    break;
                }
                worst = Math.min(worst, searchOf(next.play(lift)).score(depth, alpha, Math.min(beta, worst)));
            }
            return worst;
        }
    }
}
