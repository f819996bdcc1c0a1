package org.konane.classroom;

import java.time.Duration;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A learner in a class, as their teacher sees them. The id is the learner's.
 *
 * @param approved false while one who typed their own name waits for the teacher
 * @param joinedByName whether they typed their own name, and so were given no card
 * @param cueTaken the class's cue that their screen last acted on
 * @param page the address that their screen last reported
 */
public record Pupil(
        long id,
        long classId,
        String name,
        String secret,
        boolean approved,
        boolean joinedByName,
        int cueTaken,
        String page,
        @Nullable OffsetDateTime pageSince,
        @Nullable OffsetDateTime seenAt) {

    /** A screen that has been silent for this long is offline. */
    static final Duration OFFLINE_AFTER = Duration.ofSeconds(40);

    /** Keeps the name and secret out of logs. */
    @Override
    public String toString() {
        return "Pupil " + id;
    }
}
