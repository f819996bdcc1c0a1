package org.konane.learner;

import org.konane.rules.InvalidInputException;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** For how many days an idle learner's record is kept; 0 keeps it for good. */
@Component
public record RetentionPeriod(
        @Value("${konane.retention-days}") int days) {
    public RetentionPeriod {
        if (days < 0) {
            throw new InvalidInputException("konane.retention-days must be a number of days, or 0 to keep everything");
        }
    }
}
