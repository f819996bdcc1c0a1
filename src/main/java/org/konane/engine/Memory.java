package org.konane.engine;

/**
 * The transposition table. Searches share one without locks: a slot holds an entry and its key XOR that entry, so a
 * slot that two threads wrote at once matches no key.
 */
final class Memory {
    static final long NOTHING = 0;
    static final int AT_LEAST = 1;
    static final int AT_MOST = 2;

    /** Two slots: one keeps the deepest entry of the current search, the other takes whatever comes. */
    private static final int LONGS_A_BUCKET = 4;

    private final long[] slots;
    private final int mask;
    /** Only steers replacement, so a lost update does no harm. */
    private int age;

    /** Room for two to the power of {@code bits} entries, of 16 bytes each. */
    Memory(int bits) {
        slots = new long[2 << bits];
        mask = slots.length - LONGS_A_BUCKET;
    }

    /** Lets what is stored give way to what comes. */
    void age() {
        age = (age + 1) & 0xffff;
    }

    long find(long key) {
        int bucket = (int) key & mask;
        long deep = slots[bucket + 1];
        if ((slots[bucket] ^ deep) == key) {
            return deep;
        }
        long recent = slots[bucket + 3];
        return (slots[bucket + 2] ^ recent) == key ? recent : NOTHING;
    }

    void store(long key, int move, int score, int depth, int bounds) {
        long entry =
                ((long) age << 48) | ((long) bounds << 44) | ((long) depth << 32) | ((long) (char) score << 16) | move;
        int bucket = (int) key & mask;
        long deep = slots[bucket + 1];
        boolean replacesDeep = (slots[bucket] ^ deep) == key || deep >>> 48 != age || depth >= depth(deep);
        int slot = replacesDeep ? bucket : bucket + 2;
        slots[slot] = key ^ entry;
        slots[slot + 1] = entry;
    }

    /** 0 for {@link #NOTHING}. */
    static int move(long entry) {
        return (char) entry;
    }

    static int score(long entry) {
        return (short) (entry >>> 16);
    }

    private static int depth(long entry) {
        return (int) (entry >>> 32) & 0xfff;
    }

    /** Whether the entry's score can stand for a search to this depth and within this window. */
    static boolean settles(long entry, int depth, int alpha, int beta) {
        int score = score(entry);
        int bounds = (int) (entry >>> 44) & 3;
        int needed = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
        return Score.isProven(score) || (depth(entry) >= depth && (bounds & needed) == needed);
    }
}
