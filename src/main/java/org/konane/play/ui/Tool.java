package org.konane.play.ui;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import java.util.concurrent.atomic.AtomicBoolean;
import org.konane.web.Board;
import org.konane.web.Html;

/** A button of a toolbar: an icon above a word. */
final class Tool extends NativeButton {
    /** The name picks both the icon, in play-tools.css, and the label. */
    Tool(String name, Runnable action) {
        super(text("play.tool." + name), click -> action.run());
        addClassNames("tool", "tool-" + name);
        getElement().setAttribute("type", "button");
    }

    static Div bar(Tool... tools) {
        return Html.div("tools", tools);
    }

    static Tool flip(Board board) {
        AtomicBoolean flipped = new AtomicBoolean();
        return new Tool("flip", () -> {
            flipped.set(!flipped.get());
            board.setFlipped(flipped.get());
        });
    }

    void setPressed(boolean pressed) {
        getElement().setAttribute("aria-pressed", String.valueOf(pressed));
    }
}
