package org.konane.learner;

import static java.util.Objects.requireNonNull;

import com.vaadin.flow.server.VaadinResponse;
import com.vaadin.flow.server.VaadinServletRequest;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.WebUtils;

/** Gives each browser a long-lived random cookie, which outlives any session and any restart. */
@Component
public final class VisitorCookie extends OncePerRequestFilter {
    private static final String NAME = "konane-visitor";
    private static final Pattern TOKEN = Pattern.compile("[A-Za-z0-9_-]{32}");

    /** The longest that browsers allow; each page load starts it again. */
    private static final Duration LIFE = Duration.ofDays(400);

    VisitorCookie() {}

    /** Makes the browser whose request a view is answering a new visitor, whom no copy of the old cookie can be. */
    public Visitor renew() {
        String token = Tokens.draw();
        HttpServletRequest request = VaadinServletRequest.getCurrent();
        VaadinResponse.getCurrent()
                .setHeader(HttpHeaders.SET_COOKIE, cookie(token, request).toString());
        request.setAttribute(Visitor.class.getName(), Visitor.withCookie(token));
        return Visitor.current();
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        // Shared caches may keep these, and must not hand one child's cookie to the next.
        return request.getServletPath().matches("/(assets|pictures|VAADIN)/.*");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Cookie cookie = WebUtils.getCookie(request, NAME);
        boolean known = cookie != null && TOKEN.matcher(cookie.getValue()).matches();
        String token = known ? requireNonNull(cookie).getValue() : Tokens.draw();
        if (!known || request.getMethod().equals("GET")) {
            response.addHeader(HttpHeaders.SET_COOKIE, cookie(token, request).toString());
        }
        request.setAttribute(Visitor.class.getName(), Visitor.withCookie(token));
        chain.doFilter(request, response);
    }

    private static ResponseCookie cookie(String token, HttpServletRequest request) {
        return ResponseCookie.from(NAME, token)
                .path(request.getContextPath() + "/")
                .maxAge(LIFE)
                .httpOnly(true)
                .secure(request.isSecure())
                .sameSite("Lax")
                .build();
    }
}
