package org.konane.lesson;

/** A step of a lesson, by its number from 1. */
public record Place(Lesson lesson, int number) {
    public Step step() {
        return lesson.steps().get(number - 1);
    }

    public boolean isLast() {
        return number == lesson.steps().size();
    }

    public String address() {
        return lesson.address() + "/" + number;
    }
}
