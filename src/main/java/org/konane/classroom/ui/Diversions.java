package org.konane.classroom.ui;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import org.konane.classroom.Memberships;
import org.konane.classroom.Pacing;
import org.konane.learner.Visitor;
import org.springframework.stereotype.Component;

/** Keeps a pupil on the steps that the teacher has opened, however they come by an address. */
@Component
final class Diversions implements VaadinServiceInitListener {
    private final Memberships memberships;
    private final Pacing pacing;

    Diversions(Memberships memberships, Pacing pacing) {
        this.memberships = memberships;
        this.pacing = pacing;
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addUIInitListener(init -> init.getUI().addBeforeEnterListener(this::divert));
    }

    private void divert(BeforeEnterEvent event) {
        // An error page must open even when the database does not.
        if (!event.isErrorEvent()) {
            memberships
                    .of(Visitor.current())
                    .flatMap(membership ->
                            pacing.diversionFrom(event.getLocation().getPath(), membership))
                    .ifPresent(event::forwardTo);
        }
    }
}
