package org.konane.cli;

import java.io.PrintWriter;
import java.util.function.DoubleConsumer;
import org.konane.rules.Size;

/** Shows on one line how much of a board has been solved. It may be told from many threads. */
final class ProgressBar implements DoubleConsumer {
    private static final int WIDTH = 40;

    /** Boards up to this size are done before a bar could be read. */
    private static final int MOST_QUIET_LUA = 25;

    private final PrintWriter out;
    private final Size size;
    private volatile int shown = -1;

    ProgressBar(PrintWriter out, Size size) {
        this.out = out;
        this.size = size;
    }

    @Override
    public void accept(double done) {
        int percent = (int) (100 * done);
        if (percent > shown && size.area() > MOST_QUIET_LUA) {
            draw(percent);
        }
    }

    private synchronized void draw(int percent) {
        if (percent > shown) {
            shown = percent;
            int filled = percent * WIDTH / 100;
            out.print("\r" + size + " [" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + percent + "%");
            out.print(percent == 100 ? "\n" : "");
            out.flush();
        }
    }
}
