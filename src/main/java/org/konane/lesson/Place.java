package org.konane.lesson;

import java.util.Optional;

/** A step of a lesson, by its number from 1. */
public record Place(Lesson lesson, int number) {
    public Step step() {
        return lesson.steps().get(number - 1);
    }

    public boolean isLast() {
        return number == lesson.steps().size();
    }

    public Optional<Place> previous() {
        return number == 1 ? Optional.empty() : Optional.of(lesson.place(number - 1));
    }

    public Optional<Place> next() {
        return isLast() ? Optional.empty() : Optional.of(lesson.place(number + 1));
    }

    /** This step in projector mode. */
    public String projectorAddress() {
        return "present/" + lesson.id() + "/" + number;
    }

    public String address() {
        return lesson.address() + "/" + number;
    }
}
