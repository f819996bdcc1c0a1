package org.konane.glossary;

import java.util.List;

/** How the glossary learns which lessons use a word. The course answers. */
public interface WordUses {
    record Use(String title, String address) {}

    List<Use> usesOf(Word word);
}
