package org.konane.lesson.ui;

import com.vaadin.flow.component.Component;
import java.util.Optional;

/** The working part of a step's screen. */
interface ExerciseScreen {
    /** What it puts under the task. One that is done on the board has nothing. */
    default Optional<Component> controls() {
        return Optional.empty();
    }

    /** Gives the next hint. There is always one. */
    void hint();

    /** Shows the answer, and so ends the step. */
    void reveal();
}
