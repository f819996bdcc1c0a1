package org.konane.web;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;

/** The one pop-up in which any word of {@link Prose} shows its meaning, with no round trip. */
@Tag("konane-word-card")
final class WordCard extends Component {
    WordCard() {
        getElement().setAttribute("in-game-label", Texts.text("web.word.in-game"));
        getElement().setAttribute("more-label", Texts.text("web.word.more"));
        getElement().setAttribute("close-label", Texts.text("web.close"));
    }
}
