package org.konane.puzzle;

import java.time.LocalDateTime;
import java.time.ZoneId;
import org.konane.learner.Visitor;
import org.konane.puzzle.bank.Bank;
import org.konane.puzzle.bank.Level;
import org.konane.testing.AppTest;
import org.springframework.beans.factory.annotation.Autowired;

/** One visitor at the puzzle service, in Hawaiʻi until they travel. */
abstract class AtThePuzzles extends AppTest {
    final Visitor visitor = newVisitor();
    ZoneId zone = ZoneId.of("Pacific/Honolulu");

    @Autowired
    Puzzles puzzles;

    @Autowired
    Bank bank;

    final PuzzleRecord record() {
        return puzzles.recordOf(visitor, zone);
    }

    final void setLocalTime(String time) {
        clock.set(LocalDateTime.parse(time).atZone(zone).toInstant());
    }

    final Attempt openToday() {
        Attempt attempt = record().attemptAt(bank.on(record().today(), Level.EASY));
        puzzles.opened(visitor, attempt);
        return attempt;
    }

    final Attempt solve(Attempt attempt) {
        return puzzles.solved(visitor, attempt, Lines.playedOut(attempt.game()));
    }

    final Attempt slip(Attempt attempt) {
        return puzzles.slipped(visitor, attempt, attempt.game(), Lines.losing(attempt.game()));
    }

    final void solveAt(String... localTimes) {
        for (String time : localTimes) {
            setLocalTime(time);
            solve(openToday());
        }
    }
}
