package org.konane.solver.values;

/** A number of spare moves, in lowest terms. Its denominator is a power of two, as in every finite game. */
public record Fraction(long numerator, long denominator) implements Comparable<Fraction> {
    static final Fraction ZERO = new Fraction(0, 1);

    public Fraction {
        if (denominator < 1 || Long.bitCount(denominator) != 1) {
            throw new IllegalArgumentException("the denominator is a power of two, not " + denominator);
        }
        int commonTwos = Long.numberOfTrailingZeros(numerator | denominator);
        numerator >>= commonTwos;
        denominator >>= commonTwos;
    }

    public boolean isWhole() {
        return denominator == 1;
    }

    public int signum() {
        return Long.signum(numerator);
    }

    public Fraction negate() {
        return new Fraction(-numerator, denominator);
    }

    Fraction plus(Fraction other) {
        long common = Math.max(denominator, other.denominator);
        return new Fraction(Math.addExact(numeratorOver(common), other.numeratorOver(common)), common);
    }

    Fraction half() {
        return new Fraction(numerator, Math.multiplyExact(denominator, 2));
    }

    private long numeratorOver(long common) {
        return Math.multiplyExact(numerator, common / denominator);
    }

    @Override
    public int compareTo(Fraction other) {
        long common = Math.max(denominator, other.denominator);
        return Long.compare(numeratorOver(common), other.numeratorOver(common));
    }

    /** {@code 3} or {@code -7/2}. */
    @Override
    public String toString() {
        return isWhole() ? Long.toString(numerator) : numerator + "/" + denominator;
    }
}
