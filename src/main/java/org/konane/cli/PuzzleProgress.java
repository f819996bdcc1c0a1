package org.konane.cli;

import java.io.PrintWriter;
import java.util.function.DoubleConsumer;

/** A one-line bar for work on a whole bank. It may be told from many threads. */
final class PuzzleProgress implements DoubleConsumer {
    private static final int STEPS = 50;

    private final PrintWriter out;
    private final String work;
    private int shown = -1;

    PuzzleProgress(PrintWriter out, String work) {
        this.out = out;
        this.work = work;
    }

    @Override
    public synchronized void accept(double done) {
        int step = (int) (STEPS * done);
        if (step > shown) {
            shown = step;
            String bar = "#".repeat(step) + " ".repeat(STEPS - step);
            out.print("\r" + work + " [" + bar + "] " + 100 * step / STEPS + (step == STEPS ? "%\n" : "%"));
            out.flush();
        }
    }
}
