package org.konane.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.konane.testing.CommandRun;

class WordsCommandTest {
    @Test
    void itPrintsHeadwordAndGlossBestFirst() {
        assertThat(CommandRun.of("words", "pa'u").lines())
                .startsWith("paʻu\tsoot")
                .contains("pau\tfinished");
        assertThat(CommandRun.of("words", "thank", "you").lines()).startsWith("mahalo\tthank you");
    }

    @Test
    void aMissPrintsNoRowAndSuggestsNearWords() {
        CommandRun run = CommandRun.of("words", "popomoo");
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("papamū");
    }

    @Test
    void badQueriesAreRefused() {
        CommandRun.of("words", "?!").assertRefused("no letters");
        CommandRun.of("words", "a".repeat(81)).assertRefused("80 characters");
        CommandRun.of("words", "k\uFFFDnane").assertRefused("UTF-8 locale");
    }
}
