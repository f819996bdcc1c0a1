package org.konane.classroom;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A learner in a class, as their teacher sees them. The id is the learner's.
 *
 * @param approved false while one who typed their own name waits for the teacher
 * @param page the address that their screen last reported
 */
public record Pupil(
        long id,
        long classId,
        String name,
        String secret,
        boolean approved,
        String page,
        @Nullable OffsetDateTime pageSince,
        @Nullable OffsetDateTime seenAt) {

    /** Keeps the name and secret out of logs. */
    @Override
    public String toString() {
        return "Pupil " + id;
    }
}
