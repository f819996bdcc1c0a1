package org.konane.classroom.ui;

import com.vaadin.flow.server.VaadinRequest;
import java.util.Objects;
import org.konane.classroom.Joining;
import org.konane.learner.Visitor;

/** Who is asking, and from which network, on the request being answered. */
public final class Callers {
    private Callers() {}

    public static Joining.Caller current() {
        VaadinRequest request = VaadinRequest.getCurrent();
        return new Joining.Caller(
                Visitor.current(), request == null ? "" : Objects.toString(request.getRemoteAddr(), ""));
    }
}
