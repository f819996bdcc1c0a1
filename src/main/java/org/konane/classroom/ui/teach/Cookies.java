package org.konane.classroom.ui.teach;

import org.konane.learner.Learners;
import org.konane.learner.Visitor;
import org.konane.learner.VisitorCookie;
import org.springframework.stereotype.Component;

/** Gives a teacher's browser a new cookie as they sign in. */
@Component
final class Cookies {
    private final VisitorCookie cookie;
    private final Learners learners;

    Cookies(VisitorCookie cookie, Learners learners) {
        this.cookie = cookie;
        this.learners = learners;
    }

    /** What they did as a guest comes along. */
    Visitor renew() {
        Visitor before = Visitor.current();
        Visitor after = cookie.renew();
        learners.moveGuest(before, after);
        return after;
    }
}
