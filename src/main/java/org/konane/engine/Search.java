package org.konane.engine;

import java.util.Arrays;

/**
 * Principal variation search. Unpromising moves are searched less deeply but never left out, and a shortcut returns
 * only an estimate, so a win or a loss that comes back is proven.
 */
final class Search {

    private static final int MOST_MOVES = 2 * 26 * 26;
    private static final int MOVE_MASK = 0xffff;

    // Shortcuts and reductions, in score units; they were set by matches at equal node counts.
    private static final int DEEPEST_SHORTCUT = 8;
    private static final int MARGIN = 60;
    private static final int MARGIN_A_PLY = 35;
    private static final int SHORTFALL_A_PLY = 120;
    private static final int SHORTFALL_A_MOVE_TRIED = 30;

    private final Memory memory;
    private final Allowance allowance;
    /** The moves of every ply now being searched, each with its estimate in the high half. */
    private int[] moves = new int[2 * MOST_MOVES];

    /** The move that last settled a final ply; it often settles the next one too. */
    private int refutation;

    Search(Memory memory, Allowance allowance) {
        this.memory = memory;
        this.allowance = allowance;
    }

    /** The mover's score, or a bound on it outside the window. Meaningless once the allowance has ended. */
    int score(Board board, int depth, int alpha, int beta) {
        return search(board, depth, alpha, beta, evaluate(board), 0);
    }

    private int evaluate(Board board) {
        allowance.count();
        return board.evaluate();
    }

    private int search(Board board, int depth, int alpha, int beta, int estimate, int start) {
        if (depth <= 0 || estimate == Score.LOSS || isFarOutside(depth, alpha, beta, estimate) || allowance.check()) {
            return estimate;
        }
        if (start + MOST_MOVES > moves.length) {
            moves = Arrays.copyOf(moves, 2 * moves.length);
        }
        return depth == 1 ? lastPly(board, beta, start) : innerPly(board, depth, alpha, beta, start);
    }

    /** Whether so few plies are unlikely to bring the estimate back to a null window. */
    private static boolean isFarOutside(int depth, int alpha, int beta, int estimate) {
        if (beta - alpha > 1 || depth > DEEPEST_SHORTCUT || alpha == Score.LOSS || beta == Score.WIN) {
            return false;
        }
        int margin = MARGIN + MARGIN_A_PLY * depth;
        return estimate - margin >= beta || estimate + margin <= alpha;
    }

    private int lastPly(Board board, int beta, int start) {
        int end = board.moves(moves, start);
        bringToFront(refutation, start, end);
        int best = Score.LOSS;
        for (int i = start; i < end; i++) {
            best = Math.max(best, estimateOf(board, moves[i]));
            if (best >= beta) {
                refutation = moves[i];
                break;
            }
        }
        return best;
    }

    private int innerPly(Board board, int depth, int alpha, int beta, int start) {
        long key = board.key();
        long known = memory.find(key);
        if (known != Memory.NOTHING && Memory.settles(known, depth, alpha, beta)) {
            return Memory.score(known);
        }
        int end = board.moves(moves, start);
        // A remembered move often settles the matter, and then the others need no estimates.
        int firstByEstimate = bringToFront(Memory.move(known), start, end) ? start + 1 : start;
        addEstimates(board, start, firstByEstimate);
        int best = Score.LOSS;
        int bestMove = 0;
        for (int i = start; i < end && best < beta; i++) {
            if (i == firstByEstimate) {
                addEstimates(board, i, end);
            }
            int ranked = i < firstByEstimate ? moves[i] : takeBest(i, end);
            int move = ranked & MOVE_MASK;
            board.toggle(move);
            int score = afterMove(board, depth, Math.max(alpha, best), beta, ranked >> 16, i - start, end);
            board.toggle(move);
            if (allowance.hasEnded()) {
                return 0;
            }
            if (score > best) {
                best = score;
                bestMove = move;
            }
        }
        int bounds = (best > alpha ? Memory.AT_LEAST : 0) | (best < beta ? Memory.AT_MOST : 0);
        memory.store(key, best > alpha ? bestMove : Memory.move(known), best, depth, bounds);
        return best;
    }

    /** The score of the move just played, which looked worth {@code estimate} and had {@code tried} others before it. */
    private int afterMove(Board board, int depth, int alpha, int beta, int estimate, int tried, int start) {
        if (tried > 0) {
            int reduction = reduction(depth, tried, alpha - estimate);
            int score = -search(board, depth - 1 - reduction, -alpha - 1, -alpha, -estimate, start);
            if (score > alpha && reduction > 0) {
                score = -search(board, depth - 1, -alpha - 1, -alpha, -estimate, start);
            }
            if (score <= alpha || score >= beta) {
                return score;
            }
        }
        return -search(board, depth - 1, -beta, -alpha, -estimate, start);
    }

    /** Plies to take off a move that comes late in the order, or looks that much short of what is needed. */
    private static int reduction(int depth, int tried, int shortfall) {
        return Math.max(0, Math.min(depth / 2, (shortfall + SHORTFALL_A_MOVE_TRIED * tried) / SHORTFALL_A_PLY));
    }

    private int estimateOf(Board board, int move) {
        board.toggle(move);
        int estimate = -evaluate(board);
        board.toggle(move);
        return estimate;
    }

    private void addEstimates(Board board, int start, int end) {
        for (int i = start; i < end; i++) {
            moves[i] |= estimateOf(board, moves[i]) << 16;
        }
    }

    /** Returns whether the move is there. */
    private boolean bringToFront(int move, int start, int end) {
        for (int i = start; i < end; i++) {
            if (moves[i] == move) {
                moves[i] = moves[start];
                moves[start] = move;
                return true;
            }
        }
        return false;
    }

    /** Removes the highest estimate, leaving the others after {@code first}. */
    private int takeBest(int first, int end) {
        int best = moves[first];
        for (int i = first + 1; i < end; i++) {
            int other = moves[i];
            moves[i] = Math.min(best, other);
            best = Math.max(best, other);
        }
        return best;
    }
}
