package org.konane.classroom.roster.ui;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import org.konane.web.Html;

/** Feedback that may quote a name, and so is plain text. */
final class Notice extends Div {
    Notice() {
        addClassName("roster-notice");
        getElement().setAttribute("role", "status");
    }

    void complain(String text) {
        show("try-again", text);
    }

    void praise(String text) {
        show("good", text);
    }

    void clear() {
        removeAll();
    }

    private void show(String tone, String text) {
        clear();
        add(Html.div("note " + tone, new Paragraph(text)));
    }
}
