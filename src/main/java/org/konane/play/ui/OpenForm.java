package org.konane.play.ui;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.AbstractSinglePropertyField;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.NativeLabel;
import com.vaadin.flow.component.html.Span;
import java.util.Base64;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.konane.learner.Visitor;
import org.konane.play.Games;
import org.konane.play.files.BoardFile;
import org.konane.play.files.GameFile;
import org.konane.play.files.UserFiles;
import org.konane.rules.InvalidInputException;
import org.konane.web.Feedback;
import org.konane.web.Html;

/** Takes a pasted or uploaded text. A game is saved and opened; a position goes to the analysis board. */
final class OpenForm extends Div {
    private static final String BYTES = "event.detail.base64";

    private final Games games;
    private final Sheet sheet;
    private final Feedback feedback = new Feedback();

    @Tag("textarea")
    static final class TextBox extends AbstractSinglePropertyField<TextBox, String> {
        TextBox() {
            super("value", "", false);
            setSynchronizedEvent("input");
            // One over the limit, so that a text which the browser has cut short is refused.
            getElement()
                    .setAttribute("maxlength", Integer.toString(UserFiles.MOST_BYTES + 1))
                    .setAttribute("rows", "7")
                    .setAttribute("wrap", "off")
                    .setAttribute("spellcheck", "false")
                    .setAttribute("autocapitalize", "none")
                    .setAttribute("placeholder", "b w b w\nw . . b\nb w b w\nw b w b");
        }
    }

    /** Its button and file input work in file-picker.js. */
    @Tag("konane-file-picker")
    static final class FilePicker extends HtmlContainer {
        FilePicker(Consumer<String> base64) {
            getElement()
                    .setAttribute("most-bytes", Integer.toString(UserFiles.MOST_BYTES))
                    .addEventListener(
                            "file-picked",
                            event -> base64.accept(event.getEventData().getString(BYTES)))
                    .addEventData(BYTES);
            add(Html.styled("button", new NativeButton(text("play.open.file"))));
        }
    }

    private OpenForm(Games games, Sheet sheet) {
        this.games = games;
        this.sheet = sheet;
        TextBox box = new TextBox();
        NativeLabel field = Html.styled("field", new NativeLabel());
        field.add(new Span(text("play.open.paste")), box);
        addClassName("sheet-body");
        add(
                field,
                feedback,
                Html.div(
                        "actions",
                        Html.primaryButton(text("play.open.text"), () -> open(box::getValue)),
                        new FilePicker(base64 ->
                                open(() -> UserFiles.text(Base64.getDecoder().decode(base64))))));
    }

    static void openIn(Sheet sheet, Games games) {
        sheet.open(text("play.open"), new OpenForm(games, sheet));
    }

    private void open(Supplier<String> source) {
        try {
            String text = source.get();
            String address = GameFile.isGame(text)
                    ? Links.game(games.start(Visitor.current(), GameFile.read(text)))
                    : Links.analysis(BoardFile.read(text));
            sheet.close();
            Links.go(address);
        } catch (InvalidInputException fault) {
            Complaint.show(feedback, "play.open.refused", fault);
        }
    }
}
