package org.konane.solver.search;

import org.konane.rules.Colour;
import org.konane.rules.Position;
import org.konane.rules.Size;
import org.konane.solver.table.Table;

/**
 * Proves who wins on a board of up to 64 lua. A proof needs one move for the winner and every move for the loser, so
 * its size hangs on trying first a winning move that leaves the loser few.
 */
final class Prover {
    /** With this many stones a proof is long enough to repay a round of lookahead, and each so many more, another. */
    private static final int LOOKAHEAD_STONES = 26;

    private static final int STONES_FOR_A_ROUND = 5;
    private static final int MOST_ROUNDS = 5;

    /** Mirror images meet only near the start, while no more lua than this are empty. */
    private static final int MOST_GAPS_FOR_SYMMETRY = 8;

    private static final long MILESTONE_NODES = 20_000_000;

    private final Size size;
    private final Grid grid;
    private final Symmetries symmetries;
    private final Meter meter;
    private final OutcomeMemo memo;
    private final Milestones milestones;
    private final MoveStack moves = new MoveStack();
    private final Lookahead lookahead;
    private final int symmetryStones;
    private Colour corner = Colour.BLACK;

    Prover(Size size, Meter meter, long memoBytes, Milestones milestones) {
        this.size = size;
        this.grid = new Grid(size);
        this.symmetries = new Symmetries(size);
        this.meter = meter;
        this.memo = new OutcomeMemo(memoBytes);
        this.milestones = milestones;
        this.lookahead = new Lookahead(grid, moves, meter);
        this.symmetryStones = Math.max(LOOKAHEAD_STONES, size.area() - MOST_GAPS_FOR_SYMMETRY);
    }

    boolean moverWins(Position position) {
        corner = position.corner();
        return moverWins(Table.stonesOf(position), Table.sideOf(position));
    }

    boolean moverWins(long stones, int side) {
        return wins(stones, side, true);
    }

    /** {@code hopeful} is a guess that the mover wins, and so that the order of its moves will matter. */
    private boolean wins(long stones, int side, boolean hopeful) {
        long nodesBefore = meter.nodes();
        meter.countNode();
        long key = keyOf(stones);
        int known = memo.outcomeOf(key, side);
        if (known != OutcomeMemo.UNKNOWN) {
            return known == OutcomeMemo.WIN;
        }
        int first = moves.size();
        grid.addMoves(stones, grid.colourOf(side), moves);
        boolean wins = hasAKnownWin(stones, side, first);
        if (!wins) {
            wins = anyMoveWins(stones, side, first, hopeful);
            remember(key, side, wins, meter.nodes() - nodesBefore);
        }
        moves.cutTo(first);
        return wins;
    }

    private long keyOf(long stones) {
        return Long.bitCount(stones) >= symmetryStones ? symmetries.canonical(stones) : stones;
    }

    /** Looks for a move that ends the game or is in the memo as a win, and drops those that are in it as losses. */
    private boolean hasAKnownWin(long stones, int side, int first) {
        long enemy = grid.colourOf(side ^ 1);
        for (int place = first; place < moves.size(); place++) {
            if (!grid.canMove(stones ^ moves.move(place), enemy)) {
                return true;
            }
        }
        // The look-ups do not depend on one another, so the processor waits for their cache misses together.
        for (int place = moves.size() - 1; place >= first; place--) {
            int reply = memo.outcomeOf(keyOf(stones ^ moves.move(place)), side ^ 1);
            if (reply == OutcomeMemo.LOSS) {
                return true;
            }
            if (reply == OutcomeMemo.WIN) {
                moves.drop(place);
            }
        }
        return false;
    }

    private boolean anyMoveWins(long stones, int side, int first, boolean hopeful) {
        if (moves.size() - first > 1) {
            rankMoves(stones, side, first, hopeful);
        }
        for (int place = first; place < moves.size(); place++) {
            // When a hopeful side's two best moves have failed, it is the other side that probably wins.
            if (!wins(stones ^ moves.bringBestTo(place), side ^ 1, !hopeful || place > first + 1)) {
                return true;
            }
        }
        return false;
    }

    private void rankMoves(long stones, int side, int first, boolean hopeful) {
        long enemy = grid.colourOf(side ^ 1);
        for (int place = first; place < moves.size(); place++) {
            moves.rank(place, -grid.freedom(stones ^ moves.move(place), enemy));
        }
        int earned = Math.floorDiv(Long.bitCount(stones) - LOOKAHEAD_STONES, STONES_FOR_A_ROUND) + (hopeful ? 1 : 0);
        if (earned > 0) {
            lookahead.rank(stones, grid.colourOf(side), first, Math.min(earned, MOST_ROUNDS));
        }
    }

    private void remember(long stones, int side, boolean wins, long nodes) {
        memo.record(stones, side, wins, nodes);
        if (nodes >= MILESTONE_NODES) {
            Colour mover = side == 0 ? corner : corner.opponent();
            milestones.proved(
                    Position.of(size, corner, lua -> (stones >>> size.indexOf(lua) & 1) != 0, mover), wins, nodes);
        }
    }
}
