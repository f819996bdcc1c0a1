package org.konane.solver.table;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.konane.rules.Size;

/** Lends out large arrays that hold many rows each. The collector never copies them, and a returned one is reused. */
final class Slabs {
    /** The size of the heap's largest regions. */
    private static final int MOST_BYTES = 32 << 20;

    private static final int FEWEST_SLABS_IN_A_PLANE = 64;

    private final Queue<long[]> spare = new ConcurrentLinkedQueue<>();
    private final int wordsInRow;
    private final int rowsInSlab;

    Slabs(Layout layout) {
        wordsInRow = layout.wordsInRow();
        // One row short of a power of two, so that a slab and its header fill whole regions.
        rowsInSlab = Math.max(1, (int) (bytesInOne(layout.size()) / Layout.rowBytes(layout.size())) - 1);
    }

    static double bytesInOne(Size size) {
        return Math.min(MOST_BYTES, Layout.planeBytes(size) / FEWEST_SLABS_IN_A_PLANE);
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
