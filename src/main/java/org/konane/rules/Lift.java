package org.konane.rules;

/** Taking one's own stone off the full board, to open the game. */
public record Lift(@Override Lua from) implements Move {
    @Override
    public String toString() {
        return from.toString();
    }
}
