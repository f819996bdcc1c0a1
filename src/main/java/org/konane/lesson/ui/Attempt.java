package org.konane.lesson.ui;

import static java.util.stream.Collectors.joining;
import static org.konane.web.Texts.text;

import java.util.Collection;
import java.util.List;
import java.util.function.IntConsumer;
import org.konane.content.Markup;
import org.konane.learner.Visitor;
import org.konane.lesson.Place;
import org.konane.lesson.Progress;
import org.konane.lesson.Step;
import org.konane.web.Feedback;

/** One go at one step. An exercise tells it what the learner did; it saves that, and only then answers on screen. */
final class Attempt {
    private final Progress progress;
    private final Visitor visitor;
    private final Place place;
    private final String savedDraft;
    private final Runnable whenSolved;
    private final Feedback feedback = new Feedback();
    private int hintsGiven;
    private boolean solved;

    Attempt(Progress progress, Visitor visitor, Place place, String savedDraft, Runnable whenSolved) {
        this.progress = progress;
        this.visitor = visitor;
        this.place = place;
        this.savedDraft = savedDraft;
        this.whenSolved = whenSolved;
    }

    Step step() {
        return place.step();
    }

    Feedback feedback() {
        return feedback;
    }

    boolean isSolved() {
        return solved;
    }

    /** The parts of an answer from an earlier visit. The step may have been rewritten since, so check them. */
    List<String> savedParts() {
        return savedDraft.isEmpty() ? List.of() : List.of(savedDraft.split(" ", -1));
    }

    void saveParts(Collection<?> parts) {
        progress.saveDraft(visitor, place, parts.stream().map(Object::toString).collect(joining(" ")));
    }

    /** Another part of the answer is right: all of it, once there are {@code needed}. */
    void partsFound(Collection<?> parts, int needed) {
        if (parts.size() >= needed) {
            solve();
        } else {
            saveParts(parts);
            feedback.show(Feedback.Tone.GOOD, text("lesson.more-to-go", needed - parts.size()));
        }
    }

    void countWrong(String answer) {
        progress.wrongTry(visitor, place, answer, List.of());
    }

    void wrong(String answer, String reply) {
        wrong(answer, reply, List.of());
    }

    void wrong(String answer, String reply, List<String> missedWords) {
        progress.wrongTry(visitor, place, Markup.plain(answer), missedWords);
        feedback.show(Feedback.Tone.TRY_AGAIN, reply);
    }

    void solve() {
        solve(text("lesson.right"));
    }

    /** {@code praise} serves where the step has no success text of its own. */
    void solve(String praise) {
        progress.done(visitor, place);
        solved = true;
        feedback.show(Feedback.Tone.GOOD, step().success().orElse(praise));
        whenSolved.run();
    }

    void countHint() {
        progress.hinted(visitor, place);
    }

    /** Gives the step's next written hint. After those, {@code ownHint} gets 0, 1, 2… for the exercise's own. */
    void hint(IntConsumer ownHint) {
        countHint();
        List<String> written = step().hints();
        int stage = hintsGiven++;
        if (stage < written.size()) {
            showHint(written.get(stage));
        } else {
            ownHint.accept(stage - written.size());
        }
    }

    void showHint(String markdown) {
        feedback.show(Feedback.Tone.HINT, markdown);
    }
}
