package org.konane.play.ui;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.H2;
import org.konane.web.Html;

/** A screen's one dialog. It stays in the page when closed, so that the browser gives the focus back. */
@Tag("dialog")
final class Sheet extends HtmlContainer {
    Sheet() {
        addClassName("sheet");
        getElement().setAttribute("closedby", "any");
    }

    void open(String title, Component... content) {
        removeAll();
        getElement().setAttribute("aria-label", title);
        H2 heading = new H2(title);
        heading.getElement().setAttribute("tabindex", "-1");
        add(Html.div("page-head", heading, Html.styled("small", Html.button(text("web.close"), this::close))));
        add(content);
        getElement().executeJs("this.showModal(); $0.focus()", heading.getElement());
    }

    void close() {
        removeAll();
        getElement().callJsFunction("close");
    }
}
