package org.konane.classroom;

/** Something that the asker can put right. Nothing was changed. */
public final class RefusedException extends RuntimeException {
    public enum Reason {
        NAME_EMPTY,
        NAME_TOO_LONG,
        NAME_TAKEN,
        PASSWORD_TOO_SHORT,
        PASSWORD_TOO_LONG,
        WRONG_PASSWORD,
        LINK_USED,
        TOO_MANY_TRIES,
        UNKNOWN_CODE,
        JOINING_CLOSED,
        WRONG_SECRET,
        CLASS_FULL,
        LAST_TEACHER
    }

    private final Reason reason;

    RefusedException(Reason reason) {
        super(reason.name());
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
