package org.konane.solver.table;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Lends out large arrays that hold many rows each. The collector never copies them, and a returned one is reused. */
final class Slabs {
    /** Just under 8 MiB, so that a slab with its header fills whole regions of the heap. */
    private static final int MOST_WORDS = (1 << 20) - 8;

    private static final int FEWEST_SLABS_IN_A_PLANE = 64;

    private final Queue<long[]> spare = new ConcurrentLinkedQueue<>();
    private final int wordsInRow;
    private final int rowsInSlab;

    Slabs(Layout layout) {
        wordsInRow = layout.wordsInRow();
        rowsInSlab = Math.max(1, Math.min(MOST_WORDS / wordsInRow, layout.rows() / FEWEST_SLABS_IN_A_PLANE));
    }

    /** Clear if it is new; a reused one still holds its old rows. */
    long[] take() {
        long[] slab = spare.poll();
        return slab != null ? slab : new long[rowsInSlab * wordsInRow];
    }

    void giveBack(long[] slab) {
        spare.add(slab);
    }

    int neededFor(int rows) {
        return (rows + rowsInSlab - 1) / rowsInSlab;
    }

    int slabOf(int rank) {
        return rank / rowsInSlab;
    }

    int offsetOf(int rank) {
        return rank % rowsInSlab * wordsInRow;
    }
}
