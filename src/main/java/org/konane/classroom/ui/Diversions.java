package org.konane.classroom.ui;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import java.util.Optional;
import java.util.Set;
import org.konane.classroom.Membership;
import org.konane.classroom.Memberships;
import org.konane.classroom.Pacing;
import org.konane.learner.Visitor;
import org.springframework.stereotype.Component;

/** Keeps a pupil on the steps that the teacher has opened, and acts on a cue that a push or poll has yet to bring. */
@Component
final class Diversions implements VaadinServiceInitListener {
    /** Whoever opens these on a shared device may not be the pupil who is signed in. */
    private static final Set<String> FOR_SOMEBODY_ELSE = Set.of("join", "teach");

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
                    .flatMap(membership -> diversionFrom(event.getLocation(), membership))
                    .ifPresent(event::forwardTo);
        }
    }

    private Optional<String> diversionFrom(Location location, Membership membership) {
        String page = location.getPath();
        boolean cued = !FOR_SOMEBODY_ELSE.contains(location.getFirstSegment()) && memberships.takeCue(membership);
        Optional<String> errand = cued ? pacing.errand(membership) : Optional.empty();
        return errand.filter(address -> !address.equals(page)).or(() -> pacing.diversionFrom(page, membership));
    }
}
