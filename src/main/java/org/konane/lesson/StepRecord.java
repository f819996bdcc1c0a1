package org.konane.lesson;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** What is saved of one learner's work on one step. Tries and hints count only until it is first done. */
public record StepRecord(
        String lessonId,
        String stepId,
        boolean done,
        int wrongTries,
        int hints,
        @Nullable String firstWrong,
        String draft,
        OffsetDateTime updatedAt) {}
