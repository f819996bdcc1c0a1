package org.konane.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.MockVaadin;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.konane.testing.ViewTest;

class ThinkingTest extends ViewTest {
    private static final Duration ASKED = Duration.ofSeconds(1);

    private final Deque<Runnable> queue = new ArrayDeque<>();
    private final Thinking thinking = new Thinking(queue::add, queue::add, 2);

    @Test
    void tenJobsOnTwoThreadsGetAFifthOfTheTimeAtMost() {
        List<Duration> shares = new ArrayList<>();
        for (int job = 0; job < 10; job++) {
            thinking.atLength(UI.getCurrent(), () -> Optional.of(thinking.fairShareOf(ASKED)), shares::add, () -> {});
        }
        queue.pop().run();
        MockVaadin.clientRoundtrip();
        assertThat(shares)
                .singleElement()
                .satisfies(share -> assertThat(share).isPositive().isLessThanOrEqualTo(ASKED.dividedBy(5)));
    }

    @Test
    void workIsDroppedWhenTheLearnerLeaves() {
        Div owner = new Div();
        showAlone(owner);
        List<String> ran = new ArrayList<>();
        thinking.briefly(
                owner, () -> Optional.of(ran.add("work")), done -> ran.add("then"), () -> ran.add("otherwise"));
        owner.removeFromParent();
        queue.pop().run();
        MockVaadin.clientRoundtrip();
        assertThat(ran).isEmpty();
    }

    @Test
    void runningWorkIsInterruptedWhenTheLearnerLeaves() {
        Div owner = new Div();
        showAlone(owner);
        CompletableFuture<Void> started = new CompletableFuture<>();
        thinking.atLength(
                owner,
                () -> {
                    started.complete(null);
                    while (!Thread.currentThread().isInterrupted()) {
                        LockSupport.park();
                    }
                    return Optional.empty();
                },
                unused -> {},
                () -> {});
        CompletableFuture<Void> ended = CompletableFuture.runAsync(queue.pop());
        started.join();
        owner.removeFromParent();
        assertThat(ended).succeedsWithin(Duration.ofMinutes(1));
    }

    @Test
    void aFullPoolRefusesAtOnce() {
        Executor full = job -> {
            throw new RejectedExecutionException();
        };
        List<String> ran = new ArrayList<>();
        new Thinking(full, full, 1)
                .briefly(UI.getCurrent(), () -> Optional.of("work"), ran::add, () -> ran.add("busy"));
        MockVaadin.clientRoundtrip();
        assertThat(ran).containsExactly("busy");
    }
}
