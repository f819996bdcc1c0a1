package org.konane.play.ui;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.NativeLabel;
import com.vaadin.flow.component.html.Span;
import org.konane.rules.Position;
import org.konane.web.Board;
import org.konane.web.Html;

/** A position as a link, as notation, and as a picture. */
final class ShareForm {
    private ShareForm() {}

    /** A text and a button that copies it, which work in copy-field.js. */
    @Tag("konane-copy-field")
    static final class CopyField extends HtmlContainer {
        /** With an {@code address} attribute, the text is an address within the app, to be made a whole link. */
        CopyField(String label, String action, String attribute, String value) {
            Input input = new Input();
            input.getElement().setAttribute("readonly", true);
            NativeLabel field = Html.styled("field", new NativeLabel());
            field.add(new Span(label), input);
            Span status = Html.styled("soft small", new Span());
            status.getElement().setAttribute("role", "status");
            getElement()
                    .setAttribute(attribute, value)
                    .setAttribute("copied", text("analysis.share.copied"))
                    .setAttribute("by-hand", text("analysis.share.by-hand"));
            add(field, Html.styled("button", new NativeButton(action)), status);
        }
    }

    static void openIn(Sheet sheet, Board board) {
        Position position = board.scene().game().position();
        sheet.open(
                text("analysis.share"),
                new CopyField(
                        text("analysis.share.link"),
                        text("analysis.share.copy-link"),
                        "address",
                        Links.analysis(position)),
                new CopyField(
                        text("analysis.share.text"), text("analysis.share.copy-text"), "text", position.toString()),
                Html.div(
                        "actions",
                        Html.button(
                                text("analysis.share.picture"), () -> board.savePicture("board-" + position.size()))));
    }
}
