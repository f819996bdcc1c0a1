package org.konane.classroom.ui.teach;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import org.konane.classroom.Room;
import org.konane.web.Html;
import org.konane.web.Prose;

/** How the class did on a step, as bars. */
final class TallyPanel extends Div {
    private final int total;

    TallyPanel(Room.Tally tally) {
        total = Math.max(1, tally.rightAtOnce() + tally.rightLater() + tally.notYet());
        addClassName("tally");
        addBar("right", text("teach.tally.at-once"), tally.rightAtOnce());
        addBar("right", text("teach.tally.later"), tally.rightLater());
        addBar("waiting", text("teach.tally.not-yet"), tally.notYet());
        tally.wrongTries().forEach((answer, count) -> addBar("wrong", text("teach.tally.tried", answer), count));
    }

    private void addBar(String kind, String label, int count) {
        Div bar = Html.div("bar " + kind, Prose.plain(label), Html.styled("count", new Span(Integer.toString(count))));
        bar.getStyle().set("--share", 100 * count / total + "%");
        add(bar);
    }
}
