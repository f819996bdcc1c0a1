package org.konane.classroom.problem;

import static org.konane.web.Texts.text;

import java.util.Optional;
import org.konane.glossary.Glossary;
import org.konane.lesson.Course;
import org.konane.puzzle.Puzzles;
import org.springframework.stereotype.Component;

/** Finds what an address is of. Only our own addresses get through, so a report cannot send a teacher elsewhere. */
@Component
class Subjects {
    private static final String PUZZLE = "puzzle/";

    private final Course course;
    private final Puzzles puzzles;
    private final Glossary glossary;

    Subjects(Course course, Puzzles puzzles, Glossary glossary) {
        this.course = course;
        this.puzzles = puzzles;
        this.glossary = glossary;
    }

    Optional<Subject> at(String address) {
        return step(address).or(() -> puzzle(address)).or(() -> word(address));
    }

    private Optional<Subject> step(String address) {
        return course.lessons().stream()
                .flatMap(lesson -> lesson.places().stream())
                .filter(place -> place.address().equals(address))
                .findFirst()
                .map(place ->
                        new Subject(address, text("problem.step", place.lesson().title(), place.number())));
    }

    private Optional<Subject> puzzle(String address) {
        return Optional.of(address)
                .filter(each -> each.startsWith(PUZZLE))
                .flatMap(each -> puzzles.find(each.substring(PUZZLE.length())))
                .map(puzzle -> new Subject(address, text("puzzle.number", puzzle.id())));
    }

    /** Vaadin decodes an address once more on some ways in than on others. */
    private Optional<Subject> word(String address) {
        return glossary.words().stream()
                .filter(word -> address.equals(word.address()) || address.equals("words/" + word.headword()))
                .findFirst()
                .map(word -> new Subject(word.address(), text("problem.word", word.headword())));
    }
}
