package org.konane.classroom.roster.ui;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.function.Consumer;
import org.konane.classroom.roster.Person;
import org.konane.classroom.roster.Reading;
import org.konane.web.Html;

/** Asks which sheet, columns and name order are meant, by showing what each would make of the first few pupils. */
final class ReadingChoice extends Div {
    private static final int EXAMPLES = 3;

    ReadingChoice(List<Reading> readings, Consumer<Reading> chosen) {
        addClassName("roster-step");
        Div options = Html.div("roster-readings");
        readings.forEach(reading -> options.add(option(reading, chosen)));
        add(Html.styled("lead", new Paragraph(text("roster.question"))), options);
    }

    private static NativeButton option(Reading reading, Consumer<Reading> chosen) {
        NativeButton option = Html.styled("card", new NativeButton());
        option.addClickListener(click -> chosen.accept(reading));
        String count = text("roster.count", reading.people().size());
        option.add(
                Html.styled(
                        "roster-reading-title",
                        new Span(reading.sheet().isEmpty() ? count : text("roster.sheet", reading.sheet(), count))),
                Html.styled("soft small", new Span(text("roster.given"))),
                Html.styled("soft small", new Span(text("roster.family"))));
        for (Person person : reading.people().stream().limit(EXAMPLES).toList()) {
            option.add(new Span(person.given()), new Span(person.family()));
        }
        return option;
    }
}
