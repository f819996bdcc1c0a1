package org.konane.lesson.exercise;

/** What a step asks of the learner. */
public sealed interface Exercise permits Read, Tap, MakeMove, Win, Choose, Match, Order, Spell {
    /** Reads the step's {@code kind} and that kind's own fields, refusing a task that cannot be done. */
    static Exercise read(StepFields step) {
        return step.fields().get("kind").oneOf(Kind.class).read(step);
    }
}
