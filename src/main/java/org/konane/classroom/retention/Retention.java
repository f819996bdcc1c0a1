package org.konane.classroom.retention;

import java.time.Clock;
import java.time.OffsetDateTime;
import org.konane.classroom.problem.Problems;
import org.konane.learner.RetentionPeriod;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Deletes idle learners and old problem reports. Every server runs it, and two at once do no harm. */
@Service
class Retention {
    private static final Logger LOG = LoggerFactory.getLogger(Retention.class);
    private static final int UNAPPROVED_DAYS = 14;
    private static final int PROBLEM_DAYS = 90;

    private final IdleLearners idle;
    private final Problems problems;
    private final Clock clock;
    private final int days;

    Retention(IdleLearners idle, Problems problems, Clock clock, RetentionPeriod period) {
        this.idle = idle;
        this.problems = problems;
        this.clock = clock;
        this.days = period.days();
    }

    /** The first run waits, which leaves time to stop a server that was started with the wrong date or setting. */
    @Scheduled(initialDelayString = "PT15M", fixedDelayString = "PT6H")
    void sweep() {
        if (days == 0) {
            return;
        }
        OffsetDateTime now = OffsetDateTime.now(clock);
        int deleted = idle.delete(now.minusDays(days), now.minusDays(UNAPPROVED_DAYS));
        problems.forgetBefore(now.minusDays(Math.min(days, PROBLEM_DAYS)));
        if (deleted > 0) {
            LOG.info("Deleted {} idle learners", deleted);
        }
    }
}
