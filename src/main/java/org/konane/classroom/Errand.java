package org.konane.classroom;

import java.util.Optional;

/** Somewhere that a pupil's screen should go when the teacher gives the cue, or on signing in: their paired game. */
public interface Errand {
    /** An address with no leading slash; empty if this pupil has nothing waiting. */
    Optional<String> addressFor(long learnerId);
}
