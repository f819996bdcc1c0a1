package org.konane.play.ui;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.shared.Registration;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.konane.play.Advice;
import org.konane.play.Coach;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.web.Feedback;
import org.konane.web.Html;
import org.konane.web.MoveHints;
import org.konane.web.Scene;
import org.konane.web.Thinking;

/** A game's hints, and the coach's word before a move that throws a proven win away. */
final class Coaching {
    private static final Duration FOR_A_HINT = Duration.ofSeconds(1);
    private static final Duration FOR_A_CHECK = Duration.ofMillis(600);

    private final Coach coach;
    private final Thinking thinking;
    private final GameScreen screen;
    private Registration job = () -> {};
    private boolean working;
    private @Nullable Advice hinted;
    private @Nullable Move warnedOf;

    Coaching(Coach coach, Thinking thinking, GameScreen screen) {
        this.coach = coach;
        this.thinking = thinking;
        this.screen = screen;
    }

    /** Forgets the last turn, and stops any work on it. */
    void startAfresh() {
        job.remove();
        working = false;
        hinted = null;
        warnedOf = null;
    }

    /** The stone the first time, and then the whole move. */
    void hint() {
        if (working || !screen.saved().isYourTurn()) {
            return;
        }
        Game game = screen.saved().game();
        if (hinted != null) {
            showHint(hinted, true);
            return;
        }
        screen.feedback().show(Feedback.Tone.HINT, text("play.hint.thinking"));
        work(
                () -> coach.advise(game, thinking.fairShareOf(FOR_A_HINT)),
                advice -> showHint(advice, false),
                () -> screen.feedback().show(Feedback.Tone.PLAIN, text("web.busy")));
    }

    /** Runs {@code play} unless the coach objects. A player who makes the same move again means it. */
    void check(Move move, Runnable play) {
        if (!screen.isCoached() || move.equals(warnedOf)) {
            play.run();
            return;
        }
        Game game = screen.saved().game();
        work(
                () -> coach.throwsAwayAWin(game, move, thinking.fairShareOf(FOR_A_CHECK)),
                throwsAway -> {
                    if (throwsAway) {
                        warn(move, play);
                    } else {
                        play.run();
                    }
                },
                play);
    }

    private <T> void work(Supplier<T> work, Consumer<T> then, Runnable otherwise) {
        job.remove();
        working = true;
        job = thinking.atLength(
                screen,
                () -> Optional.of(work.get()),
                result -> {
                    working = false;
                    then.accept(result);
                },
                () -> {
                    working = false;
                    otherwise.run();
                });
    }

    private void showHint(Advice advice, boolean wholeMove) {
        hinted = advice;
        screen.show(screen.saved());
        MoveHints.show(screen.board(), screen.feedback(), advice.bestMove().orElseThrow(), wholeMove);
        String certainty = advice.provenWinner()
                .map(winner -> winner == screen.saved().game().mover() ? "play.hint.wins" : "play.hint.loses")
                .orElse("play.hint.estimate");
        screen.feedback().add(Html.styled("soft small", new Paragraph(text(certainty))));
    }

    private void warn(Move move, Runnable play) {
        warnedOf = move;
        screen.show(screen.saved());
        screen.board().show(screen.board().scene().pointingOut(move, Scene.Kind.BAD));
        screen.feedback().show(Feedback.Tone.TRY_AGAIN, text("play.warning", move));
        screen.offer(
                Html.primaryButton(text("play.warning.think"), () -> screen.show(screen.saved())),
                Html.button(text("play.warning.play"), play));
    }
}
