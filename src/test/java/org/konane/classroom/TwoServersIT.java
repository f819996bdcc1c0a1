package org.konane.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.konane.browser.Browser;
import org.konane.browser.BrowserTest;
import org.konane.browser.Link;
import org.konane.browser.RunningApp;
import org.konane.testing.Postgres;

/** Two copies on one PostgreSQL, under a context path. */
class TwoServersIT extends BrowserTest {
    @Test
    void aPupilFollowsATeacherOnTheOtherServerAndOutlivesTheirOwn() throws IOException, InterruptedException {
        String[] settings = {
            "--spring.datasource.url=" + Postgres.shared().newDatabase(), "--server.servlet.context-path=/konane"
        };
        CompletableFuture<RunningApp> starting = CompletableFuture.supplyAsync(() -> new RunningApp(settings));
        try (RunningApp first = new RunningApp(settings);
                RunningApp second = starting.join();
                Link balancer = new Link(second);
                Browser teacher = new Browser(first::url);
                Browser pupil = new Browser(balancer::url)) {
            ClassroomPages.signInAsTeacher(teacher, first);
            ClassroomPages.pasteNewClass(teacher, "Room 4", List.of("Noʻeau Silva"));
            ClassroomPages.Card card =
                    ClassroomPages.confirmAndPrintCards(teacher).get(0);
            teacher.press("Back to the class");
            ClassroomPages.join(pupil, card);

            teacher.press("Lead");
            pupil.awaitText("Tap any black stone");
            pupil.board().tap("a4");
            teacher.awaitText("Done: 1");
            assertThat(pupil.console()).isEmpty();

            pupil.driver().executeScript("window.stale = true");
            second.close();
            balancer.reroute(first);
            pupil.await("a reload", () -> pupil.driver().executeScript("return window.stale") == null);
            pupil.find(".step-bar .done");
            assertThat(pupil.address()).isEqualTo("learn/the-board/1");
            assertThat(pupil.text()).contains("Noʻeau · Room 4");
            teacher.press("Pause screens");
            pupil.awaitText("Eyes on your teacher");

            assertThat(teacher.console()).isEmpty();
            assertThat(first.stopGracefully()).as("stopped with pages open").isTrue();
            assertThat(first.log() + second.log())
                    .doesNotContain("ERROR", "Noʻeau", "Silva")
                    .doesNotContainPattern("\\b" + card.secret() + "\\b");
        }
    }
}
