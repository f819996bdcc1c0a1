package org.konane.learner;

import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinSession;

/** One browser, known by a hash of its cookie, so that the database holds nothing that would sign anybody in. */
public record Visitor(String key) {
    static Visitor withCookie(String token) {
        return new Visitor(Tokens.hash(token));
    }

    /** Whoever this view is being shown to. Call it on a view's thread, and hand the result to background work. */
    public static Visitor current() {
        VaadinRequest request = VaadinRequest.getCurrent();
        VaadinSession session = VaadinSession.getCurrent();
        // A pushed update has no request, so the session remembers the last one's visitor.
        if (request != null && request.getAttribute(Visitor.class.getName()) instanceof Visitor visitor) {
            session.setAttribute(Visitor.class, visitor);
        }
        return session.getAttribute(Visitor.class);
    }
}
