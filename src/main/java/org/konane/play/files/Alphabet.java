package org.konane.play.files;

import java.util.List;
import java.util.Optional;
import org.konane.rules.Colour;

/** The two ways to write stones. They disagree about o, so a grid must keep to one. */
enum Alphabet {
    /** B and W; O, a dot or an underscore is an empty lua. */
    INITIALS('b', 'w'),
    /** X is black and O is white; a dot or an underscore is an empty lua. */
    NOUGHTS_AND_CROSSES('x', 'o');

    private final char black;
    private final char white;

    Alphabet(char black, char white) {
        this.black = black;
        this.white = white;
    }

    static Alphabet of(List<Row> rows) {
        boolean initials = firstWith(rows, "bw").isPresent();
        Optional<Row> cross = firstWith(rows, "x");
        Optional<Row> nought = firstWith(rows, "o");
        boolean dots = firstWith(rows, "._").isPresent();
        if (initials && cross.isPresent()) {
            throw cross.get().line().fault("x is mixed with b and w: use b and w, or x and o");
        }
        if (initials && dots && nought.isPresent()) {
            throw nought.get().line().fault("o could be a white stone or an empty lua here: write w or a dot");
        }
        // A grid of nothing but O is empty, as white stones never stand side by side.
        return !initials && (cross.isPresent() || dots) ? NOUGHTS_AND_CROSSES : INITIALS;
    }

    Optional<Colour> stone(char symbol) {
        if (symbol == black) {
            return Optional.of(Colour.BLACK);
        }
        return symbol == white ? Optional.of(Colour.WHITE) : Optional.empty();
    }

    private static Optional<Row> firstWith(List<Row> rows, String symbols) {
        return rows.stream()
                .filter(row -> row.cells().chars().anyMatch(symbol -> symbols.indexOf(symbol) >= 0))
                .findFirst();
    }
}
