package org.konane.solver.search;

import org.jspecify.annotations.Nullable;
import org.konane.rules.Position;
import org.konane.rules.Size;
import org.konane.solver.table.DistanceTable;
import org.konane.solver.table.Table;

/** Answers questions about related positions of one board, remembering what it finds. For one thread. */
public final class Search {
    /** The horizon that no game reaches. */
    public static final int FOREVER = 1000;

    /** From this horizon on, a proof of the outcome costs less than the search that it may save. */
    private static final int FAR_HORIZON = 9;

    private static final int MOST_STONES_FOR_A_QUICK_PROOF = 34;

    private final Size size;
    private final @Nullable Table table;
    private final Meter meter;
    private final long memoBytes;
    private final Milestones milestones;
    private @Nullable Prover prover;
    private @Nullable HorizonSearch horizonSearch;

    public Search(Size size, @Nullable Table table, Meter meter, long memoBytes, Milestones milestones) {
        this.size = size;
        this.table = table;
        this.meter = meter;
        this.memoBytes = memoBytes;
        this.milestones = milestones;
    }

    /** The horizon as the other side sees it, one move later. */
    public static int afterAMove(int horizon) {
        return horizon == FOREVER ? FOREVER : horizon - 1;
    }

    /**
     * With an odd horizon, whether the mover wins within that many plies; with an even one, whether the mover has not
     * lost by then; with {@link #FOREVER}, whether the mover wins. In each case the mover prevails if some move leaves
     * the other side unable to.
     *
     * @throws Meter.Spent when the budget ends, after which this search is of no more use
     */
    public boolean prevails(Position position, int horizon) {
        if (table != null && horizon == FOREVER) {
            return table.moverWins(position);
        }
        if (table instanceof DistanceTable distances) {
            int plies = distances.plies(position);
            return plies <= horizon ? plies % 2 == 1 : horizon % 2 == 0;
        }
        if (horizon == FOREVER && Grid.fits(size)) {
            return prover().moverWins(position);
        }
        return horizonSearch().prevails(position, horizon);
    }

    private Prover prover() {
        if (prover == null) {
            prover = new Prover(size, meter, memoBytes, milestones);
        }
        return prover;
    }

    private HorizonSearch horizonSearch() {
        if (horizonSearch == null) {
            Board board = Grid.fits(size) ? new SmallBoard(new Grid(size)) : new LargeBoard(size);
            horizonSearch = new HorizonSearch(board, oracle(), meter, memoBytes);
        }
        return horizonSearch;
    }

    private Oracle oracle() {
        Table wins = table;
        if (wins != null) {
            return (stones, side, horizon) -> wins.moverWins(stones, side) == (horizon % 2 == 0);
        }
        if (!Grid.fits(size)) {
            return Oracle.SILENT;
        }
        return (stones, side, horizon) -> horizon >= FAR_HORIZON
                && Long.bitCount(stones) <= MOST_STONES_FOR_A_QUICK_PROOF
                && prover().moverWins(stones, side) == (horizon % 2 == 0);
    }
}
