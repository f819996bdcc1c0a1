package org.konane.classroom.ui;

import com.vaadin.flow.server.VaadinRequest;
import org.konane.classroom.Joining;
import org.konane.learner.Visitor;

/** Who is asking to join, on the request being answered. */
final class Callers {
    private Callers() {}

    static Joining.Caller current() {
        VaadinRequest request = VaadinRequest.getCurrent();
        return new Joining.Caller(Visitor.current(), request == null ? "" : request.getRemoteAddr());
    }
}
