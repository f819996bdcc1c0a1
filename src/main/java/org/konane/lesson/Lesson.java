package org.konane.lesson;

import java.util.List;
import java.util.stream.IntStream;
import org.konane.content.Source;
import org.konane.glossary.Word;

/** One lesson file. Its fields are those of docs/content.md; {@code words} are the glossary words that pupils meet. */
public record Lesson(
        String id,
        String title,
        Unit unit,
        int order,
        String summary,
        List<Source> sources,
        Notes notes,
        List<Step> steps,
        List<Word> words) {

    /** For the teacher, in Markdown but for the standards. No pupil or guest may be sent {@code mature}. */
    public record Notes(
            String aim,
            int minutes,
            List<String> talkingPoints,
            List<String> commonMistakes,
            List<String> standards,
            List<String> mature) {}

    /** Opens at the learner's first step not yet done. */
    public String address() {
        return "learn/" + id;
    }

    /** Steps are numbered from 1. */
    public Place place(int number) {
        return new Place(this, number);
    }

    public List<Place> places() {
        return IntStream.rangeClosed(1, steps.size()).mapToObj(this::place).toList();
    }
}
