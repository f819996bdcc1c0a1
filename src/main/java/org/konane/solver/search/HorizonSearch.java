package org.konane.solver.search;

import org.konane.rules.Position;

/** Answers {@link Search#prevails} on any board, depth first. */
final class HorizonSearch {
    private final Board board;
    private final Meter meter;
    private final Oracle oracle;
    private final BoundsMemo memo;
    private final MoveStack moves = new MoveStack();
    private final long[] key;

    HorizonSearch(Board board, Oracle oracle, Meter meter, long memoBytes) {
        this.board = board;
        this.oracle = oracle;
        this.meter = meter;
        this.memo = new BoundsMemo(board.keyLength(), memoBytes);
        this.key = new long[board.keyLength()];
    }

    boolean prevails(Position position, int horizon) {
        board.set(position);
        return prevails(horizon);
    }

    private boolean prevails(int horizon) {
        meter.countNode();
        if (horizon == 0) {
            return board.canMove();
        }
        if (horizon == 1) {
            return canEndTheGame();
        }
        board.writeStones(key);
        int needed = scoreToPrevail(horizon);
        long known = memo.boundsOf(key, board.side());
        if (BoundsMemo.lower(known) >= needed || BoundsMemo.upper(known) < needed) {
            return BoundsMemo.lower(known) >= needed;
        }
        if (oracle.rulesOutAnEnd(key[0], board.side(), horizon)) {
            return horizon % 2 == 0;
        }
        long nodesBefore = meter.nodes();
        boolean prevails = anyMovePrevails(horizon);
        board.writeStones(key);
        memo.narrow(
                key,
                board.side(),
                prevails ? needed : -BoundsMemo.UNBOUNDED,
                prevails ? BoundsMemo.UNBOUNDED : needed - 1,
                meter.nodes() - nodesBefore);
        return prevails;
    }

    /** A win in p plies scores {@code FOREVER - p} and a loss the negative, so every horizon is a threshold. */
    private static int scoreToPrevail(int horizon) {
        return horizon % 2 == 1 ? Search.FOREVER - horizon : horizon - Search.FOREVER + 1;
    }

    private boolean canEndTheGame() {
        int first = moves.size();
        board.addMovesTo(moves);
        boolean ends = false;
        for (int place = first; place < moves.size() && !ends; place++) {
            board.toggle(moves.move(place));
            ends = !board.canMove();
            board.toggle(moves.move(place));
        }
        moves.cutTo(first);
        return ends;
    }

    private boolean anyMovePrevails(int horizon) {
        int first = moves.size();
        board.addMovesTo(moves);
        for (int place = first; place < moves.size(); place++) {
            board.toggle(moves.move(place));
            moves.rank(place, board.canMove() ? board.promise() : Integer.MAX_VALUE);
            board.toggle(moves.move(place));
        }
        boolean prevails = false;
        for (int place = first; place < moves.size() && !prevails; place++) {
            long move = moves.bringBestTo(place);
            board.toggle(move);
            prevails = !prevails(Search.afterAMove(horizon));
            board.toggle(move);
        }
        moves.cutTo(first);
        return prevails;
    }
}
