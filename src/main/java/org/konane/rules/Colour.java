package org.konane.rules;

import java.util.Locale;

/** A side, and the colour of its stones. */
public enum Colour {
    BLACK('b'),
    WHITE('w');

    private final char symbol;

    Colour(char symbol) {
        this.symbol = symbol;
    }

    /** Its letter in a position. */
    public char symbol() {
        return symbol;
    }

    public Colour opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** {@code black} or {@code white}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
