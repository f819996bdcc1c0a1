package org.konane.solver.table;

import java.util.Arrays;

/** One bit for each filling of a board. It takes memory only for the levels that are open. */
final class Plane {
    private static final long[][] CLOSED = {};

    private final Levels levels;
    private final Slabs slabs;
    private final long[][][] held;

    Plane(Levels levels, Slabs slabs) {
        this.levels = levels;
        this.slabs = slabs;
        this.held = new long[levels.count()][][];
        Arrays.fill(held, CLOSED);
    }

    /** Shares the work out because the first touch of fresh memory is slow. */
    void open(int level, Crew crew) {
        long[][] taken = new long[slabs.neededFor(levels.rowsIn(level))][];
        crew.share(taken.length, slab -> taken[slab] = slabs.take());
        held[level] = taken;
    }

    void close(int level) {
        Arrays.stream(held[level]).forEach(slabs::giveBack);
        held[level] = CLOSED;
    }

    long[] slabOf(int row) {
        return held[Levels.levelOf(row)][slabs.slabOf(levels.rankOf(row))];
    }

    int offsetOf(int row) {
        return slabs.offsetOf(levels.rankOf(row));
    }

    void store(int row, long[] words) {
        System.arraycopy(words, 0, slabOf(row), offsetOf(row), words.length);
    }

    /** Stores the row, and leaves in {@code words} the bits that this changed. */
    void storeAndCompare(int row, long[] words) {
        long[] slab = slabOf(row);
        int offset = offsetOf(row);
        for (int word = 0; word < words.length; word++) {
            long old = slab[offset + word];
            slab[offset + word] = words[word];
            words[word] ^= old;
        }
    }
}
