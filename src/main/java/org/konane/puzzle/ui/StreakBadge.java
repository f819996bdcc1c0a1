package org.konane.puzzle.ui;

import com.vaadin.flow.component.html.Span;
import org.konane.puzzle.PuzzleRecord;
import org.konane.puzzle.Streak;

/** The present streak, lit once today has kept it. There is nothing to show before the first day. */
final class StreakBadge extends Span {
    StreakBadge(PuzzleRecord record) {
        Streak streak = record.streak();
        addClassName("streak");
        setClassName("kept", record.keptStreakOn(record.today()));
        setText(Wording.streak(streak));
        setVisible(streak.current() > 0);
    }
}
