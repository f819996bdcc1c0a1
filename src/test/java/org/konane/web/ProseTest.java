package org.konane.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.dom.Element;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.konane.testing.ViewTest;

class ProseTest extends ViewTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>alert(1)</script>",
                "<img src=x onerror=alert(1)>",
                "<div onclick='x'>\n\nhi\n\n</div>",
                "[x](javascript:alert(1))",
                "[x]( JaVaScRiPt:alert(1) )",
                "[x](data:text/html,hi)",
                "[x][a]\n\n[a]: javascript:alert(1)",
                "<javascript:alert(1)>",
                "![x](https://example.org/spy.png)",
                "&lt;b&gt;x&lt;/b&gt;",
                "{{<b>x</b>}} [[<i>y</i>|nothing]]"
            })
    void markdownBringsNoHtmlOrScript(String markdown) {
        for (Component prose : List.of(Prose.block(markdown), Prose.line(markdown), Prose.plain(markdown))) {
            assertThat(elementsIn(prose.getElement())).allSatisfy(element -> {
                assertThat(element.getTag()).isIn("div", "p", "span");
                assertThat(element.getAttributeNames()).isSubsetOf("class", "lang");
                assertThat(element.getPropertyNames()).isEmpty();
            });
        }
    }

    @Test
    void htmlShowsAsText() {
        assertThat(textOf(Prose.block("a <b>x</b>"))).isEqualTo("a <b>x</b>");
    }

    @Test
    void emphasisListsAndWebLinksAreKept() {
        assertThat(elementsIn(Prose.block("*a* **b** [c](https://example.org)\n\n- d")
                                .getElement())
                        .map(Element::getTag))
                .containsExactly("div", "p", "em", "strong", "a", "ul", "li", "p");
    }

    @Test
    void aNumberedListStartsAtItsOwnNumber() {
        assertThat(Prose.block("6. six\n7. seven").getElement().getChild(0).getAttribute("start"))
                .isEqualTo("6");
    }

    @Test
    void aLinkedWordOpensItsMeaningAndAnyMarkedWordIsHawaiian() {
        assertThat(elementsIn(Prose.line("[[Kūpuna|kupuna]] play kōnane").getElement())
                        .skip(1)
                        .map(word -> word.getTag() + " " + word.getAttribute("lang") + " "
                                + word.getAttribute("data-gloss")))
                .containsExactly("button haw grandparent; ancestor", "span haw null");
    }

    private static Stream<Element> elementsIn(Element element) {
        return element.isTextNode()
                ? Stream.empty()
                : Stream.concat(Stream.of(element), element.getChildren().flatMap(ProseTest::elementsIn));
    }
}
