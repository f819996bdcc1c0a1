package org.konane.rules;

/** Why a move is illegal. */
public enum Refusal {
    GAME_OVER("the game is over"),
    OFF_BOARD("that lua is not on the board"),
    NO_STONE("there is no stone there"),
    NOT_YOUR_STONE("that stone is the other side's"),
    DIAGONAL("jumps are never diagonal"),
    TURNED("a run of jumps cannot turn"),
    NOT_IN_LINE("a jump follows one row or column"),
    NOTHING_TO_JUMP("there is no stone to jump over"),
    LANDING_TAKEN("a landing is not empty"),
    WRONG_DISTANCE("a jump lands just beyond the stone that it takes"),
    LIFT_FIRST("each side lifts a stone before any jump"),
    LIFTS_ARE_OVER("after the two lifts every move is a jump"),
    NOT_AN_OPENING_LUA("this opening does not let Black lift that stone"),
    NOT_NEXT_TO_GAP("White must lift a stone next to the gap");

    private final String description;

    Refusal(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }
}
