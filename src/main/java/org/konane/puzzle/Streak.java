package org.konane.puzzle;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.TreeMap;

/**
 * Days in a row with a daily puzzle that was begun on its day and solved. It is worked out afresh from the solves.
 *
 * @param current still stands on the day after its last solve
 */
public record Streak(int current, int longest) {
    static Streak of(List<Attempt> attempts, OffsetDateTime now) {
        TreeMap<LocalDate, Attempt> days = new TreeMap<>();
        attempts.stream()
                .filter(Attempt::isSolved)
                .forEach(attempt -> attempt.countsFor().ifPresent(day -> days.putIfAbsent(day, attempt)));
        int run = 0;
        int longest = 0;
        Attempt last = null;
        for (Attempt solve : days.values()) {
            run = last != null && follows(solve.begunAt(), last) ? run + 1 : 1;
            longest = Math.max(longest, run);
            last = solve;
        }
        return new Streak(last != null && follows(now, last) ? run : 0, longest);
    }

    /** A flight east can swallow a date, so the next day may be reckoned by either place's clock. */
    private static boolean follows(OffsetDateTime time, Attempt last) {
        LocalDate nextDay = last.countsFor().orElseThrow().plusDays(1);
        OffsetDateTime backThere = time.withOffsetSameInstant(last.begunAt().getOffset());
        return !time.toLocalDate().isAfter(nextDay) || !backThere.toLocalDate().isAfter(nextDay);
    }
}
