package org.konane.solver.table;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The threads that work on a table: the caller's, and any more from the common pool. */
record Crew(int threads) {
    static final Crew ALONE = new Crew(1);

    static Crew ofAllCores() {
        return new Crew(Runtime.getRuntime().availableProcessors());
    }

    /** Does tasks 0 to {@code tasks - 1}, handed out in order so that the threads work on neighbouring memory. */
    void share(int tasks, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            for (int taken = next.getAndIncrement(); taken < tasks; taken = next.getAndIncrement()) {
                task.accept(taken);
            }
        });
    }
}
