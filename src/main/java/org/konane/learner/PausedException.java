package org.konane.learner;

/** The learner tried to save something while their teacher had paused the class. Nothing was saved. */
public final class PausedException extends RuntimeException {
    PausedException() {
        super("The learner's class is paused");
    }
}
