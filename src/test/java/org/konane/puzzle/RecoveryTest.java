package org.konane.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.konane.glossary.Flashcards;
import org.konane.glossary.Word;
import org.konane.learner.Learners;
import org.konane.learner.OwnData;
import org.konane.learner.Visitor;
import org.konane.lesson.Course;
import org.konane.lesson.Place;
import org.konane.lesson.Progress;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;

class RecoveryTest extends AtThePuzzles {
    private final Visitor newPhone = newVisitor();

    @Autowired
    private OwnData ownData;

    @Autowired
    private JdbcClient jdbc;

    @Autowired
    private Learners learners;

    @Autowired
    private Flashcards flashcards;

    @Test
    void aCodeCarriesTheStreakHoweverItIsTypedAndIsNotStored() {
        solveAt("2027-03-01T12:00", "2027-03-02T12:00");
        String code = ownData.newCode(visitor);
        String typed = " " + code.toLowerCase(Locale.ROOT).replace('-', ' ').replace('0', 'o');

        assertThat(ownData.recover(newPhone, typed)).isEqualTo(OwnData.Recovery.RECOVERED);

        assertThat(puzzles.recordOf(newPhone, zone).streak().current()).isEqualTo(2);
        assertThat(record().streak().current()).isEqualTo(2);
        assertThat(ownData.recover(newPhone, code)).isEqualTo(OwnData.Recovery.ALREADY_HERE);
        assertThat(jdbc.sql("SELECT code_hash FROM recovery_code")
                        .query(String.class)
                        .list())
                .allMatch(hash -> hash.matches("[0-9a-f]{64}"));
    }

    @Test
    void whatTheNewDeviceHadDoneIsKeptInEveryFeature() throws IOException {
        solveAt("2027-03-01T12:00");
        setLocalTime("2027-03-02T12:00");
        Attempt today = slip(openToday());
        int rating = puzzles.ratingOf(visitor).current();
        List<Word> words = flashcards.round(visitor);
        flashcards.knew(visitor, words.get(0));
        flashcards.knew(newPhone, words.get(0));
        flashcards.knew(newPhone, words.get(1));
        puzzles.solved(newPhone, today, Lines.playedOut(today.game()));
        ownData.newCode(newPhone);

        ownData.recover(newPhone, ownData.newCode(visitor));

        assertThat(record().streak().current()).isEqualTo(2);
        assertThat(puzzles.ratingOf(newPhone).current()).isEqualTo(rating);
        assertThat(new ObjectMapper().readTree(ownData.download(newPhone)).findValuesAsText("word"))
                .containsExactlyInAnyOrder(words.get(0).headword(), words.get(1).headword());
    }

    @Test
    void aNewCodeEndsTheOldOne() {
        String old = ownData.newCode(visitor);
        ownData.newCode(visitor);

        assertThat(ownData.recover(newPhone, old)).isEqualTo(OwnData.Recovery.UNKNOWN_CODE);
        assertThat(learners.find(newPhone)).isEmpty();
    }

    @Test
    void wrongTriesPauseOnlyThatBrowserAndOnlyForAWhile() {
        String code = ownData.newCode(visitor);
        for (int attempt = 0; attempt < 20; attempt++) {
            assertThat(ownData.recover(newPhone, "WRONG" + attempt)).isEqualTo(OwnData.Recovery.UNKNOWN_CODE);
        }

        assertThat(ownData.recover(newPhone, code)).isEqualTo(OwnData.Recovery.TOO_MANY_TRIES);
        assertThat(ownData.recover(newVisitor(), code)).isEqualTo(OwnData.Recovery.RECOVERED);
        clock.advance(Duration.ofMinutes(10));
        assertThat(ownData.recover(newPhone, code)).isEqualTo(OwnData.Recovery.RECOVERED);
    }

    @Test
    void theDownloadHoldsThisLearnersRowsOnly() throws IOException {
        Attempt attempt = solve(slip(openToday()));

        JsonNode rows = new ObjectMapper().readTree(ownData.download(visitor)).get("puzzles");

        assertThat(rows).hasSize(1);
        assertThat(rows.get(0).get("puzzle_id").asText())
                .isEqualTo(attempt.puzzle().id());
        assertThat(rows.get(0).get("wrong_tries").intValue()).isEqualTo(1);
        assertThat(rows.get(0).get("counts_for").asText()).isEqualTo("2027-01-15");
        assertThat(ownData.download(newPhone)).doesNotContain("puzzle_id");
    }

    @Test
    void deletingLeavesNoRowAndNoCode() {
        solve(openToday());
        String code = ownData.newCode(visitor);
        long learnerId = learners.find(visitor).orElseThrow();

        ownData.delete(visitor);

        for (String table : List.of("device", "puzzle_attempt", "learner_rating", "recovery_code")) {
            assertThat(jdbc.sql("SELECT * FROM " + table + " WHERE learner_id = ?")
                            .param(learnerId)
                            .query()
                            .listOfRows())
                    .isEmpty();
        }
        assertThat(ownData.recover(newPhone, code)).isEqualTo(OwnData.Recovery.UNKNOWN_CODE);
    }

    @Test
    void aPuzzleSeenOnOneDeviceAndMissedOnTheOtherCanStillBeSolved() {
        String code = ownData.newCode(visitor);
        Attempt seen = openToday();
        puzzles.slipped(newPhone, seen, seen.game(), Lines.losing(seen.game()));

        ownData.recover(newPhone, code);

        assertThat(solve(openToday())).matches(Attempt::isSolved).matches(Attempt::isMissed);
        assertThat(puzzles.ratingOf(visitor).points()).hasSize(1);
    }

    @Test
    void aSolveOnItsDayBeatsALaterOne() {
        Attempt onTheDay = openToday();
        puzzles.solved(newPhone, onTheDay, Lines.playedOut(onTheDay.game()));
        clock.advance(Duration.ofDays(1));
        solve(record().attemptAt(onTheDay.puzzle()));
        solve(openToday());

        ownData.recover(newPhone, ownData.newCode(visitor));

        assertThat(record().streak().current()).isEqualTo(2);
    }

    @Test
    void aLessonStepFinishedOnEitherDeviceStaysFinished(@Autowired Course course, @Autowired Progress progress) {
        List<Place> places = course.lessons().get(0).places().subList(0, 2);
        progress.hinted(visitor, places.get(0));
        progress.done(newPhone, places.get(0));
        progress.done(visitor, places.get(1));
        progress.hinted(newPhone, places.get(1));

        ownData.recover(newPhone, ownData.newCode(visitor));

        assertThat(places).allMatch(progress.of(newPhone)::isDone);
    }
}
