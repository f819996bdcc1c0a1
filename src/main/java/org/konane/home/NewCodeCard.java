package org.konane.home;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import org.konane.learner.OwnData;
import org.konane.learner.Visitor;
import org.konane.web.CopyButton;
import org.konane.web.Html;
import org.konane.web.Prose;

/** Gives a guest a recovery code. */
final class NewCodeCard extends Div {
    private final Div shown = Html.div("code-shown");

    NewCodeCard(OwnData ownData, Visitor visitor) {
        boolean hasCode = ownData.hasCode(visitor);
        addClassName("card");
        shown.getElement().setAttribute("aria-live", "polite");
        shown.add(Html.primaryButton(
                text(hasCode ? "me.code.replace" : "me.code.make"), () -> show(ownData.newCode(visitor))));
        add(new H3(text("me.code")), Prose.block(text(hasCode ? "me.code.have" : "me.code.about")), shown);
    }

    private void show(String code) {
        shown.removeAll();
        shown.add(
                Html.styled("recovery-code", new Paragraph(code)),
                Html.styled("small", new Paragraph(text("me.code.keep"))),
                new CopyButton(text("me.code.copy"), code));
    }
}
