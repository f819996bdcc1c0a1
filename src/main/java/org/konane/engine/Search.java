package org.konane.engine;

import java.util.Arrays;

/**
 * Principal variation search. Unpromising moves are searched less deeply but never left out, and a shortcut returns
 * only an estimate, so a win or a loss that comes back is proven.
 */
final class Search {
    /** A depth that reaches the end of any game, with no shortcuts. */
    static final int TO_THE_END = 2000;

    private static final int MOST_MOVES = 2 * 26 * 26;
    private static final int MOVE_MASK = 0xffff;

    private static final int DEEPEST_SHORTCUT = 8;
    private static final int MARGIN = 100;
    private static final int MARGIN_A_PLY = 60;

    private final Memory memory;
    private final Allowance allowance;
    private final Board board;
    /** The moves of every ply now being searched, each with its rank in the high half. */
    private int[] moves = {};

    Search(Board board, Memory memory, Allowance allowance) {
        this.board = board;
        this.memory = memory;
        this.allowance = allowance;
    }

    /** The mover's score, or a bound on it outside the window. Meaningless once the allowance has ended. */
    int score(int depth, int alpha, int beta) {
        return depth == 0 ? evaluate() : search(depth, alpha, beta, evaluate(), 0);
    }

    private int evaluate() {
        allowance.count();
        return board.evaluate();
    }

    private int search(int depth, int alpha, int beta, int estimate, int start) {
        if (depth <= 0 || estimate == Score.LOSS || allowance.check()) {
            return estimate;
        }
        boolean scouting = beta - alpha == 1;
        if (scouting && depth <= DEEPEST_SHORTCUT) {
            int margin = MARGIN + MARGIN_A_PLY * depth;
            if (estimate - margin >= beta || estimate + margin <= alpha) {
                return estimate;
            }
        }
        if (start + MOST_MOVES > moves.length) {
            moves = Arrays.copyOf(moves, start + 2 * MOST_MOVES);
        }
        return depth == 1 ? lastPly(beta, start) : innerPly(depth, alpha, beta, start);
    }

    private int lastPly(int beta, int start) {
        int end = board.moves(moves, start);
        int best = Score.LOSS;
        for (int i = start; i < end && best < beta; i++) {
            board.toggle(moves[i]);
            best = Math.max(best, -evaluate());
            board.toggle(moves[i]);
        }
        return best;
    }

    private int innerPly(int depth, int alpha, int beta, int start) {
        long key = board.key();
        long known = memory.find(key);
        if (known != Memory.NOTHING && Memory.settles(known, depth, alpha, beta)) {
            return Memory.score(known);
        }
        int end = board.moves(moves, start);
        rank(start, end);
        int best = Score.LOSS;
        int bestMove = 0;
        for (int i = start; i < end && best < beta; i++) {
            int ranked = takeBest(i, end, i == start ? Memory.move(known) : 0);
            int move = ranked & MOVE_MASK;
            board.toggle(move);
            int score = reply(depth, Math.max(alpha, best), beta, ranked >> 16, i - start, end);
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

    /** The score of the move just played, which looked worth {@code estimate} and has {@code tried} others before it. */
    private int reply(int depth, int alpha, int beta, int estimate, int tried, int start) {
        if (tried > 0) {
            int reduction = reduction(depth, tried);
            int score = -search(depth - 1 - reduction, -alpha - 1, -alpha, -estimate, start);
            if (score > alpha && reduction > 0) {
                score = -search(depth - 1, -alpha - 1, -alpha, -estimate, start);
            }
            if (score <= alpha || score >= beta) {
                return score;
            }
        }
        return -search(depth - 1, -beta, -alpha, -estimate, start);
    }

    private static int reduction(int depth, int tried) {
        if (depth < 3 || tried < 2 || depth > TO_THE_END / 2) {
            return 0;
        }
        return tried >= 5 && depth >= 5 ? 2 : 1;
    }

    private void rank(int start, int end) {
        for (int i = start; i < end; i++) {
            int move = moves[i];
            board.toggle(move);
            moves[i] = (-evaluate() << 16) | move;
            board.toggle(move);
        }
    }

    /** Brings the favourite if it is there, else the highest ranked, to the front of those left. */
    private int takeBest(int first, int end, int favourite) {
        int best = first;
        for (int i = first; i < end; i++) {
            if ((moves[i] & MOVE_MASK) == favourite) {
                best = i;
                break;
            }
            if (moves[i] > moves[best]) {
                best = i;
            }
        }
        int ranked = moves[best];
        moves[best] = moves[first];
        return ranked;
    }
}
