package org.konane.web;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.shared.Registration;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs solver and engine work off the view's thread, on bounded pools, and hands the result back to the view. Work is
 * interrupted when its component leaves the screen. It must touch no component and no {@link Texts}.
 */
public final class Thinking {
    private static final Logger LOG = LoggerFactory.getLogger(Thinking.class);

    /** Push can fail silently, so a page polls for as long as it waits for a job. */
    private static final Duration POLL = Duration.ofMillis(1500);

    /** Nothing holds a thread for longer, or a game's reply could not start within its two seconds. */
    private static final Duration LONGEST_TURN = Duration.ofMillis(1800);

    private static final Duration SHORTEST_TURN = Duration.ofMillis(20);

    /** When the work on this thread was asked for. */
    private static final ThreadLocal<Long> ASKED_AT = ThreadLocal.withInitial(System::nanoTime);

    private final Executor briefPool;
    private final Executor longPool;
    private final int threads;
    private final AtomicInteger longJobs = new AtomicInteger();

    /** Two pools, so that a room full of games cannot hold up the answer to a lesson. */
    public Thinking(Executor briefPool, Executor longPool, int threads) {
        this.briefPool = briefPool;
        this.longPool = longPool;
        this.threads = threads;
    }

    /**
     * For work that is usually over at once. Exactly one of {@code then} and {@code otherwise} runs, on the view,
     * unless the job is cancelled: {@code otherwise} if the work gave nothing, failed, or found the pool full.
     *
     * @return cancels the job
     */
    public <T> Registration briefly(Component owner, Supplier<Optional<T>> work, Consumer<T> then, Runnable otherwise) {
        return new Job<>(owner, work, then, otherwise, () -> {}).start(briefPool);
    }

    /** As {@link #briefly}, for work that uses all the time that it is given. */
    public <T> Registration atLength(
            Component owner, Supplier<Optional<T>> work, Consumer<T> then, Runnable otherwise) {
        longJobs.incrementAndGet();
        return new Job<>(owner, work, then, otherwise, longJobs::decrementAndGet).start(longPool);
    }

    /**
     * The time that work should allow itself, so that it and all now waiting end within about {@code most} of being asked
     * for. Call it from the work.
     */
    public Duration fairShareOf(Duration most) {
        Duration left = Collections.min(List.of(most, LONGEST_TURN)).minusNanos(System.nanoTime() - ASKED_AT.get());
        return Collections.max(
                List.of(SHORTEST_TURN, left.multipliedBy(threads).dividedBy(Math.max(threads, longJobs.get()))));
    }

    /** Its own state is touched only under the view's lock. */
    private static final class Job<T> extends FutureTask<Optional<T>> {
        private final UI ui;
        private final Consumer<T> then;
        private final Runnable otherwise;
        private final Runnable whenDone;
        private final Registration detachListener;
        private final Registration polling;
        private final long askedAt = System.nanoTime();
        private boolean waiting = true;

        Job(Component owner, Supplier<Optional<T>> work, Consumer<T> then, Runnable otherwise, Runnable whenDone) {
            super(work::get);
            this.ui = owner.getUI().orElseGet(UI::getCurrent);
            this.then = then;
            this.otherwise = otherwise;
            this.whenDone = whenDone;
            this.detachListener = owner.addDetachListener(detach -> abandon());
            this.polling = Polling.request(ui, POLL);
        }

        Registration start(Executor pool) {
            try {
                pool.execute(this);
            } catch (RejectedExecutionException full) {
                set(Optional.empty());
            }
            return this::abandon;
        }

        @Override
        public void run() {
            ASKED_AT.set(askedAt);
            super.run();
        }

        @Override
        protected void done() {
            whenDone.run();
        }

        @Override
        protected void set(Optional<T> result) {
            super.set(result);
            ui.accessLater(() -> deliver(result), () -> LOG.debug("The learner left before the answer came"))
                    .run();
        }

        private void deliver(Optional<T> result) {
            if (stopWaiting()) {
                result.ifPresentOrElse(then, otherwise);
            }
        }

        @Override
        protected void setException(Throwable failure) {
            LOG.error("Background work failed", failure);
            set(Optional.empty());
        }

        private void abandon() {
            if (stopWaiting()) {
                cancel(true);
            }
        }

        private boolean stopWaiting() {
            if (!waiting) {
                return false;
            }
            waiting = false;
            detachListener.remove();
            polling.remove();
            return true;
        }
    }
}
