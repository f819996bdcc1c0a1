package org.konane.classroom.ui;

import org.konane.classroom.RefusedException;
import org.konane.web.Feedback;
import org.konane.web.Texts;

/** Runs what a person asked for, and tells them why if the classroom refuses. */
public final class Refusals {
    private Refusals() {}

    public static Runnable shownIn(Feedback feedback, Runnable action) {
        return () -> {
            feedback.clear();
            try {
                action.run();
            } catch (RefusedException refused) {
                feedback.show(Feedback.Tone.TRY_AGAIN, Texts.textFor("classroom.refused", refused.reason()));
            }
        };
    }
}
