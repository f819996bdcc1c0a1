package org.konane.engine;

/** Scores are the mover's log-odds of winning, in 256ths. {@link #WIN} and {@link #LOSS} are proofs, never estimates. */
final class Score {
    static final int UNIT = 256;
    static final int WIN = 20_000;
    static final int LOSS = -WIN;

    private static final int LARGEST_ESTIMATE = 10_000;

    private Score() {}

    static boolean isProven(int score) {
        return Math.abs(score) == WIN;
    }

    /** Keeps an estimate clear of the proofs. */
    static int estimate(int score) {
        return Math.max(-LARGEST_ESTIMATE, Math.min(LARGEST_ESTIMATE, score));
    }

    static double chance(double score) {
        return 1 / (1 + StrictMath.exp(-score / UNIT));
    }
}
