package org.konane.learner;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** Counts each browser's wrong codes. It is by browser, as a whole class shares one address. */
final class WrongTries {
    static final int MOST = 20;
    static final Duration WINDOW = Duration.ofMinutes(10);

    private record Tally(Instant since, int count) {}

    private final Map<Visitor, Tally> tallies = new HashMap<>();
    private final Clock clock;

    WrongTries(Clock clock) {
        this.clock = clock;
    }

    synchronized boolean areUsedUp(Visitor visitor) {
        Instant oldest = clock.instant().minus(WINDOW);
        tallies.values().removeIf(tally -> !tally.since().isAfter(oldest));
        Tally tally = tallies.get(visitor);
        return tally != null && tally.count() >= MOST;
    }

    synchronized void add(Visitor visitor) {
        tallies.merge(visitor, new Tally(clock.instant(), 1), (old, one) -> new Tally(old.since(), old.count() + 1));
    }
}
