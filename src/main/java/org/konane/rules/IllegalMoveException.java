package org.konane.rules;

/** A well-formed move that the rules do not allow. */
public final class IllegalMoveException extends InvalidInputException {
    private final Refusal refusal;

    IllegalMoveException(Move move, Refusal refusal) {
        super(move + " is not legal: " + refusal.description());
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }
}
