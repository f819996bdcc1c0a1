package org.konane.engine;

import java.nio.ByteBuffer;

/**
 * The fitted evaluation. Patterns and counts add up to a lead, as the parts of a position do; a lead is worth more
 * the fewer stones can still jump, so each stage of the game has its own gain.
 */
final class Weights {
    static final int STAGES = 32;
    /** A gain of one. */
    static final int GAIN_UNIT = 1024;
    // Where each kind of weight starts, in the file and in the trainer. The counts' weights come first.
    static final int GAINS = Counts.KINDS;
    static final int BIASES = GAINS + STAGES;
    static final int SHAPES = BIASES + STAGES;

    private final short[] values;
    private final short[] patterns = new short[Window.PATTERNS];
    private final EightByEight eightByEight;

    /** {@code shapes} is {@link Window#shapes()}. */
    Weights(short[] values, int[] shapes) {
        this.values = values;
        for (int pattern = 0; pattern < patterns.length; pattern++) {
            patterns[pattern] = values[SHAPES + shapes[pattern]];
        }
        eightByEight = new EightByEight(patterns);
    }

    /** Those that come with the program. */
    static Weights fitted() {
        return Fitted.WEIGHTS;
    }

    static Weights fromBytes(byte[] bytes) {
        short[] values = new short[bytes.length / Short.BYTES];
        ByteBuffer.wrap(bytes).asShortBuffer().get(values);
        return new Weights(values, Window.shapes());
    }

    byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Short.BYTES);
        bytes.asShortBuffer().put(values);
        return bytes.array();
    }

    static int stage(long counts) {
        int jumpers = Counts.get(counts, Counts.JUMPERS) + Counts.get(counts, Counts.JUMPERS + Counts.THEIRS);
        return Math.min(jumpers, STAGES - 1);
    }

    int pattern(int pattern) {
        return patterns[pattern];
    }

    EightByEight eightByEight() {
        return eightByEight;
    }

    int score(int patternSum, long counts) {
        int lead = patternSum;
        for (int kind = 0; kind < Counts.KINDS; kind++) {
            lead += values[kind] * Counts.get(counts, kind);
        }
        int stage = stage(counts);
        return Score.estimate(lead * values[GAINS + stage] / GAIN_UNIT + values[BIASES + stage]);
    }

    private static final class Fitted {
        static final Weights WEIGHTS = fromBytes(Packed.resource("weights.gz"));
    }
}
