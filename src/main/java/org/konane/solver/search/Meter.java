package org.konane.solver.search;

/** Counts one thread's nodes against its limits, and stops the search by throwing. */
public final class Meter {
    /** The clock and the interrupt flag are read once in so many nodes. */
    private static final int NODES_BETWEEN_LOOKS = 128;

    /** The budget has run out, or the thread was interrupted. */
    public static final class Spent extends RuntimeException {
        Spent() {
            super(null, null, false, false);
        }
    }

    private final long mostNodes;
    private final long mostNanos;
    private final long started = System.nanoTime();
    private long nodes;

    public Meter(long mostNodes, long mostNanos) {
        this.mostNodes = mostNodes;
        this.mostNanos = mostNanos;
    }

    /** Throws {@link Spent} if the budget has no room for one more. */
    public void countNode() {
        if (nodes >= mostNodes || (nodes % NODES_BETWEEN_LOOKS == 0 && mustStop())) {
            throw new Spent();
        }
        nodes++;
    }

    private boolean mustStop() {
        return Thread.currentThread().isInterrupted() || System.nanoTime() - started >= mostNanos;
    }

    long nodes() {
        return nodes;
    }
}
