package org.konane.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;

/**
 * Lets only a few of the pages' requests work at once, in their order of arrival. Under a rush, hundreds at once would
 * starve the solver and the compiler of the processor, and time out waiting for the database. Tomcat keeps its many
 * threads, as slow downloads need them.
 */
@Component
final class Turnstile extends OncePerRequestFilter {
    /** The largest roster, in Base64, with room to spare. */
    private static final int MOST_BYTES = 10 << 20;

    /** It stays below the size of the database's pool. */
    private static final int MOST_AT_ONCE = 12;

    /** Fewer than Tomcat's 200 threads: closing a page's WebSocket blocks until another thread is free. */
    private static final int MOST_WAITING = 150;

    private final Semaphore turns =
            new Semaphore(Math.min(MOST_AT_ONCE, 2 * Runtime.getRuntime().availableProcessors()), true);

    boolean hasALongQueue() {
        return turns.getQueueLength() >= MOST_WAITING / 3;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String query = request.getQueryString();
        return query == null || !(query.startsWith("v-r=uidl") || query.startsWith("v-r=init"));
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        // A turn covers neither upload nor download, so a stalled connection holds nobody up.
        byte[] body = request.getInputStream().readNBytes(MOST_BYTES + 1);
        if (body.length > MOST_BYTES) {
            response.setStatus(HttpServletResponse.SC_REQUEST_ENTITY_TOO_LARGE);
            return;
        }
        if (turns.getQueueLength() >= MOST_WAITING && body.length > 0) {
            // Vaadin's client keeps the events, and sends them again.
            response.setStatus(HttpServletResponse.SC_SERVICE_UNAVAILABLE);
            return;
        }
        ContentCachingResponseWrapper held = new ContentCachingResponseWrapper(response);
        turns.acquireUninterruptibly();
        try {
            chain.doFilter(withBody(request, new String(body, UTF_8)), held);
        } finally {
            turns.release();
        }
        held.copyBodyToResponse();
    }

    private static HttpServletRequest withBody(HttpServletRequest request, String body) {
        return new HttpServletRequestWrapper(request) {
            @Override
            public BufferedReader getReader() {
                return new BufferedReader(new StringReader(body));
            }
        };
    }
}
