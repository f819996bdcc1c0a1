package org.konane.engine;

import java.time.Duration;

/** Counts a search's nodes, and ends it at a number of them, at a time, or when its thread is interrupted. */
final class Allowance {
    private static final int NODES_BETWEEN_LOOKS = 128;
    private static final Duration LONGEST = Duration.ofDays(365);

    private final long mostNodes;
    private final long deadline;
    private long nodes;
    private long nextLook;
    private boolean ended;

    private Allowance(long mostNodes, long nanos) {
        this.mostNodes = mostNodes;
        deadline = System.nanoTime() + nanos;
    }

    /** Ends a little before the limit, which leaves time to answer. */
    static Allowance within(long mostNodes, Duration limit) {
        long nanos = (limit.compareTo(LONGEST) < 0 ? limit : LONGEST).toNanos();
        return new Allowance(mostNodes, nanos - nanos / 20);
    }

    static Allowance ofNodes(long mostNodes) {
        return within(mostNodes, LONGEST);
    }

    void count() {
        nodes++;
    }

    long nodes() {
        return nodes;
    }

    Duration timeLeft() {
        return Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
    }

    /** Whether to stop. Cheap enough to ask at every node. */
    boolean check() {
        return nodes >= nextLook ? checkNow() : ended;
    }

    @SuppressWarnings("ThreadPriorityCheck") // Linux ignores Java's thread priorities.
    boolean checkNow() {
        if (mostNodes == Long.MAX_VALUE) {
            // A search that will use all of its time lets any other work go first.
            Thread.yield();
        }
        nextLook = nodes + NODES_BETWEEN_LOOKS;
        ended |= nodes >= mostNodes
                || System.nanoTime() - deadline >= 0
                || Thread.currentThread().isInterrupted();
        return ended;
    }

    /** Whether a check has said to stop, so that the score in hand means nothing. */
    boolean hasEnded() {
        return ended;
    }
}
