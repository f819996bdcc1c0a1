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
}
