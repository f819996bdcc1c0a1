package org.konane.glossary.ui;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import java.util.List;
import org.konane.glossary.Word;
import org.konane.web.Html;

/** Words as cards that lead to their pages. */
public final class WordList extends UnorderedList {
    public WordList(List<Word> words) {
        addClassName("word-list");
        words.forEach(word ->
                add(new ListItem(new Anchor(word.address(), Html.hawaiian(word.headword()), new Span(word.gloss())))));
    }
}
