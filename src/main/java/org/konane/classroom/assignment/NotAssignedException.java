package org.konane.classroom.assignment;

/** Something about an assignment that the teacher can put right. Nothing was changed. */
public final class NotAssignedException extends RuntimeException {
    public enum Reason {
        NO_DATE,
        DATE_PAST,
        DATE_FAR_OFF,
        BAD_COUNT,
        TOO_FEW_PUZZLES,
        NOT_A_WIN
    }

    private final Reason reason;

    public NotAssignedException(Reason reason) {
        super(reason.name());
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
