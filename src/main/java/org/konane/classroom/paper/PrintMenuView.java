package org.konane.classroom.paper;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import java.util.List;
import org.konane.web.Html;
import org.konane.web.Prose;
import org.konane.web.Texts;

/** The way to everything that can be printed without an account. */
@Route(PrintMenuView.ADDRESS)
final class PrintMenuView extends Div implements HasDynamicTitle {
    static final String ADDRESS = "print";

    PrintMenuView() {
        addClassNames("page", "narrow");
        Div cards = Html.div("class-cards");
        for (String page : List.of("plan", "board", "rules", "puzzles", "words", "privacy")) {
            cards.add(Html.styled(
                    "card",
                    new Anchor(
                            ADDRESS + "/" + page,
                            Html.styled("name", Prose.plain(text("paper." + page))),
                            Prose.plain(text("paper." + page + ".about")))));
        }
        add(
                new H1(text("paper.menu")),
                Html.styled("lead", new Paragraph(text("paper.menu.about"))),
                cards,
                Html.styled("soft", new Paragraph(new Anchor("teach", text("paper.menu.cards")))));
    }

    @Override
    public String getPageTitle() {
        return Texts.pageTitle(text("paper.menu"));
    }
}
