package org.konane.glossary;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.konane.learner.Visitor;
import org.konane.testing.AppTest;
import org.springframework.beans.factory.annotation.Autowired;

class FlashcardsTest extends AppTest {
    private final Visitor visitor = newVisitor();

    @Autowired
    Flashcards flashcards;

    @Autowired
    Glossary glossary;

    private Word soot;

    @BeforeEach
    void missAWord() {
        soot = glossary.find("paʻu").orElseThrow();
        flashcards.missed(visitor, soot);
    }

    @Test
    void aMissedWordLeadsItsLearnersRoundAlone() {
        assertThat(flashcards.round(visitor)).hasSize(8).startsWith(soot);
        assertThat(flashcards.round(newVisitor())).doesNotContain(soot);
    }

    @Test
    void aKnownWordRestsLongerEachTime() {
        for (int days : List.of(1, 3, 7, 21, 60, 60)) {
            flashcards.knew(visitor, soot);
            clock.advance(Duration.ofDays(days).minusHours(7));
            assertThat(flashcards.round(visitor)).doesNotContain(soot);
            clock.advance(Duration.ofHours(2));
            assertThat(flashcards.round(visitor)).startsWith(soot);
        }
    }

    @Test
    void aMissStartsItAgain() {
        flashcards.knew(visitor, soot);
        clock.advance(Duration.ofDays(1));
        flashcards.knew(visitor, soot);
        flashcards.missed(visitor, soot);
        assertThat(flashcards.dueCount(visitor)).isOne();
        flashcards.knew(visitor, soot);
        clock.advance(Duration.ofDays(1));
        assertThat(flashcards.dueCount(visitor)).isOne();
    }

    @Test
    void knowingItTwiceAtOnceCountsOnce() {
        flashcards.knew(visitor, soot);
        flashcards.knew(visitor, soot);
        clock.advance(Duration.ofDays(1));
        assertThat(flashcards.dueCount(visitor)).isOne();
    }
}
