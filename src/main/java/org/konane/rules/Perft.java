package org.konane.rules;

import java.util.List;

/** Counts move sequences, to compare this move generator with others. */
public final class Perft {
    private Perft() {}

    /** How many sequences of 1, 2, … {@code depth} jumps there are from this position. */
    public static long[] counts(Position position, int depth) {
        long[] counts = new long[depth];
        count(position, 0, counts);
        return counts;
    }

    private static void count(Position position, int ply, long[] counts) {
        List<Jump> jumps = position.jumps();
        counts[ply] += jumps.size();
        if (ply + 1 < counts.length) {
            jumps.forEach(jump -> count(position.play(jump), ply + 1, counts));
        }
    }
}
