package org.konane.play.ui;

import static java.util.Objects.requireNonNull;
import static org.konane.web.Texts.text;

import com.vaadin.flow.component.html.Paragraph;
import org.konane.rules.InvalidInputException;
import org.konane.web.Feedback;
import org.konane.web.Html;

/** Feedback that quotes what somebody typed, which must stay text and so cannot go through Markdown. */
final class Complaint {
    private Complaint() {}

    /** The message with this key has one slot, for the fault's own words. */
    static void show(Feedback feedback, String key, InvalidInputException fault) {
        feedback.clear();
        feedback.add(Html.div("note try-again", new Paragraph(text(key, requireNonNull(fault.getMessage())))));
    }
}
