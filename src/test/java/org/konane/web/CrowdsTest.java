package org.konane.web;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class CrowdsTest {
    private final Turnstile turnstile = new Turnstile();
    private final Doorkeeper doorkeeper = new Doorkeeper(100, turnstile);

    @Test
    void whileTheQueueIsLongNewcomersWaitAndEventsAreSentBack() throws Exception {
        assertThat(arrive().getStatus()).isEqualTo(200);
        CompletableFuture<Void> rushIsOver = new CompletableFuture<>();
        ExecutorService rush = Executors.newCachedThreadPool();
        List<CompletableFuture<Integer>> statuses = Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> send(2, (request, response) -> rushIsOver.join()), rush))
                .limit(190)
                .toList();
        try {
            assertThat(CompletableFuture.anyOf(statuses.toArray(CompletableFuture[]::new))
                            .get(1, TimeUnit.MINUTES))
                    .isEqualTo(503);
            assertThat(arrive().getContentAsString()).contains("Every seat is taken");
        } finally {
            rushIsOver.complete(null);
            rush.shutdown();
        }
        assertThat(statuses).map(CompletableFuture::join).containsOnly(200, 503);
        assertThat(arrive().getStatus()).isEqualTo(200);
    }

    @Test
    void anEventLargerThanAnyRosterIsRefused() {
        assertThat(send(7 << 20, new MockFilterChain())).isEqualTo(200);
        assertThat(send(11 << 20, new MockFilterChain())).isEqualTo(413);
    }

    private MockHttpServletResponse arrive() throws Exception {
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/learn");
        request.addHeader("Accept", "text/html");
        request.setRequestedSessionIdValid(false);
        MockHttpServletResponse response = new MockHttpServletResponse();
        doorkeeper.doFilter(request, response, new MockFilterChain());
        return response;
    }

    private int send(int bytes, FilterChain view) {
        MockHttpServletRequest request = new MockHttpServletRequest("POST", "/");
        request.setQueryString("v-r=uidl&v-uiId=0");
        request.setContent(new byte[bytes]);
        MockHttpServletResponse response = new MockHttpServletResponse();
        try {
            turnstile.doFilter(request, response, view);
        } catch (IOException | ServletException fault) {
            throw new AssertionError(fault);
        }
        return response.getStatus();
    }
}
