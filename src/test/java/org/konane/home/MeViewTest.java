package org.konane.home;

import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static com.github.mvysny.kaributesting.v10.LocatorJ._setValue;
import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.Paragraph;
import org.junit.jupiter.api.Test;
import org.konane.puzzle.Lines;
import org.konane.testing.ViewTest;

class MeViewTest extends ViewTest {
    @Test
    void aNewVisitorIsShownWhereToStart() {
        open("me");

        assertThat(screen()).contains("0 days", "Everybody starts here", "Make my code");
    }

    @Test
    void aCodeBringsTheStreakRatingAndThemesToAnotherDevice() {
        solveToday();
        open("me");
        press("Make my code");
        String code = textOf(_get(Paragraph.class, spec -> spec.withClasses("recovery-code")));

        become(newVisitor());
        open("me");
        enter("AAAA-AAAA-AAAA-AAAA");
        assertThat(screen()).contains("We do not know that code", "0 days");
        enter(code);

        assertThat(screen())
                .contains("Welcome back", "1 day", "15 Jan 2027", "Edge or corner1 of 1")
                .doesNotContain(code);
    }

    @Test
    void deletingAsksFirst() {
        solveToday();
        open("me");

        press("Delete");
        press("Keep it");
        reload();
        assertThat(screen()).contains("Puzzles solved: 1");

        press("Delete");
        press("Delete everything");
        assertThat(screen()).contains("Everything is deleted", "Puzzles solved: 0");
    }

    @Test
    void theHomePageMovesOnToTheNextUnsolvedPuzzle() {
        solveToday();

        open("");

        assertThat(screen()).contains("Medium", "1-day streak", "Black to move. Win in 3 moves.");
    }

    private static void enter(String code) {
        _setValue(_get(Input.class), code);
        press("Bring my progress here");
    }

    private static void solveToday() {
        open("daily");
        while (!board().scene().game().isOver()) {
            move(Lines.best(board().scene().game()));
        }
    }
}
