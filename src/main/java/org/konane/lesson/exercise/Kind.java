package org.konane.lesson.exercise;

/** The names that a step's {@code kind} may have. */
enum Kind {
    READ,
    TAP,
    MOVE,
    WIN,
    CHOOSE,
    MATCH,
    ORDER,
    SPELL;

    Exercise read(StepFields step) {
        return switch (this) {
            case READ -> Read.read(step);
            case TAP -> Tap.read(step);
            case MOVE -> MakeMove.read(step);
            case WIN -> Win.read(step);
            case CHOOSE -> Choose.read(step);
            case MATCH -> Match.read(step);
            case ORDER -> Order.read(step);
            case SPELL -> Spell.read(step);
        };
    }
}
