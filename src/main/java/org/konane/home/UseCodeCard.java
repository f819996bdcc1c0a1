package org.konane.home;

import static org.konane.web.Texts.text;
import static org.konane.web.Texts.textFor;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.NativeLabel;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.function.Consumer;
import org.konane.learner.OwnData;
import org.konane.learner.Visitor;
import org.konane.web.Feedback;
import org.konane.web.Html;

/** Takes a recovery code from another device. */
final class UseCodeCard extends Div {
    private static final int LONGEST_ENTRY = 80;

    private final Input code = new Input(ValueChangeMode.EAGER);
    private final Feedback feedback = new Feedback();

    UseCodeCard(OwnData ownData, Visitor visitor, Consumer<String> recovered) {
        Runnable submit = () -> {
            if (code.getValue().isBlank()) {
                feedback.show(Feedback.Tone.TRY_AGAIN, text("me.use.empty"));
                return;
            }
            OwnData.Recovery outcome = ownData.recover(visitor, code.getValue());
            String message = textFor("me.use", outcome);
            switch (outcome) {
                case RECOVERED -> recovered.accept(message);
                case ALREADY_HERE -> feedback.show(Feedback.Tone.PLAIN, message);
                case UNKNOWN_CODE, TOO_MANY_TRIES -> feedback.show(Feedback.Tone.TRY_AGAIN, message);
            }
        };
        code.getElement()
                .setAttribute("maxlength", String.valueOf(LONGEST_ENTRY))
                .setAttribute("autocomplete", "off")
                .setAttribute("autocapitalize", "characters")
                .setAttribute("spellcheck", "false")
                .addEventListener("keydown", key -> submit.run())
                .setFilter("event.key === 'Enter'");
        NativeLabel field = Html.styled("field", new NativeLabel());
        field.add(new Span(text("me.use.label")), code);
        addClassName("card");
        add(new H3(text("me.use")), field, feedback, Html.button(text("me.use.go"), submit));
    }
}
