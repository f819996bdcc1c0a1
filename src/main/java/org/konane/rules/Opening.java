package org.konane.rules;

import java.util.Arrays;
import java.util.Locale;

/** Which stones may be lifted to open a game. Its {@code toString} is its name in commands, files and addresses. */
public enum Opening {
    /** A centremost lua, one directly left or right of it, or a corner; then a neighbour. */
    PIKO,
    /** A centremost lua or a corner; then a neighbour. */
    CENTRE_CORNER,
    /** Any black stone, then any white one. */
    ANY;

    public static Opening parse(String name) {
        return Arrays.stream(values())
                .filter(opening -> opening.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        InvalidInputException.quote(name) + " is not an opening: use piko, centre-corner or any"));
    }

    boolean letsBlackLift(Size size, Lua lua) {
        boolean centreOrCorner = size.isCentremost(lua) || size.isCorner(lua);
        return switch (this) {
            case PIKO ->
                centreOrCorner
                        || size.isCentremost(Direction.LEFT.from(lua, 1))
                        || size.isCentremost(Direction.RIGHT.from(lua, 1));
            case CENTRE_CORNER -> centreOrCorner;
            case ANY -> true;
        };
    }

    boolean letsWhiteLift(Lua gap, Lua lua) {
        return this == ANY || gap.distanceTo(lua) == 1;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
