package org.konane.engine;

import java.util.Arrays;

/** {@link Weights} while they are being fitted: logistic regression by stochastic gradient descent. */
final class Model {
    private static final float COUNT_RATE = 0.02f;
    private static final float STAGE_RATE = 0.05f;

    private final int[] shapes = Windows.shapes();
    private final float[] values =
            new float[Weights.SHAPES + Arrays.stream(shapes).max().orElseThrow() + 1];

    /** A position as the evaluation sees it. */
    static final class Features {
        private final int[] weightIndexes;
        private final long counts;

        private Features(int[] weightIndexes, long counts) {
            this.weightIndexes = weightIndexes;
            this.counts = counts;
        }
    }

    /** Starts by knowing only that it is good to have stones that can jump. */
    Model() {
        values[Counts.JUMPERS] = 0.2f;
        values[Counts.JUMPERS + Counts.THEIRS] = -0.2f;
        Arrays.fill(values, Weights.GAINS, Weights.BIASES, 1);
    }

    Features featuresOf(SmallBoard board) {
        int[] indexes = board.patterns();
        Arrays.setAll(indexes, window -> Weights.SHAPES + shapes[indexes[window]]);
        return new Features(indexes, board.counts());
    }

    /** Moves the mover's predicted chance towards the target, and returns how far off it was. */
    double learn(Features features, double target, float rate) {
        float lead = 0;
        for (int index : features.weightIndexes) {
            lead += values[index];
        }
        for (int kind = 0; kind < Counts.KINDS; kind++) {
            lead += values[kind] * Counts.get(features.counts, kind);
        }
        int stage = Weights.stage(features.counts);
        float gain = values[Weights.GAINS + stage];
        double error = target - Score.chance(Score.UNIT * (lead * gain + values[Weights.BIASES + stage]));
        float step = rate * (float) error;
        for (int index : features.weightIndexes) {
            values[index] += step * gain;
        }
        for (int kind = 0; kind < Counts.KINDS; kind++) {
            values[kind] += COUNT_RATE * step * gain * Counts.get(features.counts, kind);
        }
        values[Weights.GAINS + stage] += STAGE_RATE * step * lead;
        values[Weights.BIASES + stage] += STAGE_RATE * step;
        return error;
    }

    Weights rounded() {
        short[] rounded = new short[values.length];
        for (int i = 0; i < values.length; i++) {
            boolean isGain = i >= Weights.GAINS && i < Weights.BIASES;
            rounded[i] = (short) Math.round(values[i] * (isGain ? Weights.GAIN_UNIT : Score.UNIT));
        }
        return new Weights(rounded, shapes);
    }
}
