package org.konane.solver.search;

/** A shallow alpha-beta that guesses which move has the smallest proof. It orders moves and decides nothing. */
final class Lookahead {
    private static final int WON = 1 << 20;

    /** A move this far behind the best so far is not worth ranking exactly. */
    private static final int MARGIN = 8;

    private final Grid grid;
    private final MoveStack moves;
    private final Meter meter;

    Lookahead(Grid grid, MoveStack moves, Meter meter) {
        this.grid = grid;
        this.moves = moves;
        this.meter = meter;
    }

    /** Ranks again the moves from {@code first} to the top of the stack, by looking so many rounds past each. */
    void rank(long stones, long colour, int first, int rounds) {
        int best = -WON;
        for (int place = first; place < moves.size(); place++) {
            long move = moves.bringBestTo(place);
            int score = -score(stones ^ move, ~colour, 2 * rounds, -WON, MARGIN - best);
            moves.rank(place, score);
            best = Math.max(best, score);
        }
    }

    private int score(long stones, long colour, int plies, int alpha, int beta) {
        if (plies == 0) {
            // The defender is to move here. Its choices are what a proof must cover, so they count double.
            return grid.canMove(stones, colour)
                    ? 2 * grid.freedom(stones, colour) - grid.freedom(stones, ~colour)
                    : -WON;
        }
        meter.countNode();
        int first = moves.size();
        grid.addMoves(stones, colour, moves);
        for (int place = first; place < moves.size(); place++) {
            moves.rank(place, plies > 1 ? -grid.freedom(stones ^ moves.move(place), ~colour) : 0);
        }
        int best = -WON;
        for (int place = first; place < moves.size() && best < beta; place++) {
            long next = stones ^ moves.bringBestTo(place);
            best = Math.max(best, -score(next, ~colour, plies - 1, -beta, -Math.max(alpha, best)));
        }
        moves.cutTo(first);
        return best;
    }
}
