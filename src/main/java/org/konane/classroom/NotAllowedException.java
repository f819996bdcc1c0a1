package org.konane.classroom;

/** The asker may not see or do this. A thing that does not exist gets the same answer, so ids cannot be probed. */
public final class NotAllowedException extends RuntimeException {
    public NotAllowedException() {
        super("Not allowed");
    }
}
