package org.konane.engine;

import java.util.Arrays;

/**
 * {@link Weights} while they are being fitted: logistic regression, with a step for each pattern that shrinks as it is
 * seen more (AdaGrad). A square's weight is its own plus those of its four parts with one side left out, so that what
 * is learnt from a common pattern carries over to rare ones like it.
 */
final class Model {
    private static final float PATTERN_RATE = 0.05f;
    private static final float COUNT_RATE = 0.0004f;
    private static final float STAGE_RATE = 0.001f;
    private static final int[] SIDES = sides();

    private final int[] shapes = Window.shapes();
    private final int shapeCount = Arrays.stream(shapes).max().orElseThrow() + 1;
    /** Laid out as in {@link Weights}, with the parts' weights after them. */
    private final float[] values = new float[Weights.SHAPES + 2 * shapeCount];

    private final float[] squaredSlopes = new float[values.length];

    /** A position as the evaluation sees it. */
    static final class Features {
        private final int[] indexes;
        private final long counts;

        private Features(int[] indexes, long counts) {
            this.indexes = indexes;
            this.counts = counts;
        }
    }

    /** Starts by knowing only that it is good to have stones that can jump. */
    Model() {
        values[Counts.JUMPERS] = 0.2f;
        values[Counts.JUMPERS + Counts.THEIRS] = -0.2f;
        Arrays.fill(values, Weights.GAINS, Weights.BIASES, 1);
        Arrays.fill(squaredSlopes, 1);
    }

    /** The four sides of a square, as bits of a pattern. */
    private static int[] sides() {
        int[] sides = new int[4];
        for (int along = 0; along < 4; along++) {
            sides[0] |= Window.SQUARE.bit(0, along) << 1;
            sides[1] |= Window.SQUARE.bit(3, along) << 1;
            sides[2] |= Window.SQUARE.bit(along, 0) << 1;
            sides[3] |= Window.SQUARE.bit(along, 3) << 1;
        }
        return sides;
    }

    Features featuresOf(LargeBoard board) {
        return new Features(indexesOf(board.patterns()), board.counts());
    }

    private int[] indexesOf(int... patterns) {
        int[] indexes = new int[patterns.length * (1 + SIDES.length)];
        int count = 0;
        for (int pattern : patterns) {
            indexes[count++] = Weights.SHAPES + shapes[pattern];
            if (Window.isSquare(pattern)) {
                for (int side : SIDES) {
                    indexes[count++] = Weights.SHAPES + shapeCount + shapes[pattern & ~side];
                }
            }
        }
        return Arrays.copyOf(indexes, count);
    }

    /** Moves the mover's predicted chance towards the target, at a pace from 0 to 1. Returns how far off it was. */
    double learn(Features features, double target, float pace) {
        float lead = sum(features.indexes);
        for (int kind = 0; kind < Counts.KINDS; kind++) {
            lead += values[kind] * Counts.get(features.counts, kind);
        }
        int stage = Weights.stage(features.counts);
        float gain = values[Weights.GAINS + stage];
        float error = (float) (target - Score.chance(Score.UNIT * (lead * gain + values[Weights.BIASES + stage])));
        float slope = error * gain;
        for (int index : features.indexes) {
            squaredSlopes[index] += slope * slope;
            values[index] += pace * PATTERN_RATE * slope / (float) Math.sqrt(squaredSlopes[index]);
        }
        for (int kind = 0; kind < Counts.KINDS; kind++) {
            values[kind] += pace * COUNT_RATE * slope * Counts.get(features.counts, kind);
        }
        values[Weights.GAINS + stage] += pace * STAGE_RATE * error * lead;
        values[Weights.BIASES + stage] += pace * STAGE_RATE * error;
        return error;
    }

    private float sum(int[] indexes) {
        float sum = 0;
        for (int index : indexes) {
            sum += values[index];
        }
        return sum;
    }

    Weights rounded() {
        short[] rounded = new short[Weights.SHAPES + shapeCount];
        for (int i = 0; i < Weights.SHAPES; i++) {
            boolean isGain = i >= Weights.GAINS && i < Weights.BIASES;
            rounded[i] = (short) Math.round(values[i] * (isGain ? Weights.GAIN_UNIT : Score.UNIT));
        }
        for (int pattern = 0, shape = 0; shape < shapeCount; pattern++) {
            if (shapes[pattern] == shape) {
                rounded[Weights.SHAPES + shape++] = (short) Math.round(sum(indexesOf(pattern)) * Score.UNIT);
            }
        }
        return new Weights(rounded, shapes);
    }
}
