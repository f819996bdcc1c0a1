package org.konane.rules;

/** What a player does, or tries to do, in a turn. Its {@code toString} is its notation. */
public sealed interface Move permits Lift, Jump {
    /** Where the stone stood. */
    Lua from();

    /** Reads a lift, {@code c3}, or a jump, {@code a4-e4}. It may still be illegal. */
    static Move parse(String text) {
        return text.contains("-") ? Jump.parse(text) : new Lift(Lua.parse(text));
    }
}
