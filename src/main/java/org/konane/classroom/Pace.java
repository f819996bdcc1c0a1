package org.konane.classroom;

import java.util.List;
import org.konane.lesson.Course;
import org.konane.lesson.Lesson;
import org.konane.lesson.Place;

/** Where a class's pupils may be. A led class has one step, so its first and last are the same. */
public record Pace(Mode mode, String lessonId, int firstStep, int lastStep) {
    public enum Mode {
        FREE,
        LED,
        RANGE
    }

    public static Pace leading(Place place) {
        return new Pace(Mode.LED, place.lesson().id(), place.number(), place.number());
    }

    /** The ends may come in either order. */
    public static Pace opening(Lesson lesson, int oneEnd, int otherEnd) {
        return new Pace(Mode.RANGE, lesson.id(), Math.min(oneEnd, otherEnd), Math.max(oneEnd, otherEnd));
    }

    /** Keeps the lesson, so that the teacher can pick it up again. */
    public Pace freed() {
        return new Pace(Mode.FREE, lessonId, firstStep, lastStep);
    }

    /** The steps that pupils are held to; none if they are free, or if the lesson has since gone. */
    public List<Place> openSteps(Course course) {
        return course.find(lessonId).filter(lesson -> mode != Mode.FREE).stream()
                .flatMap(lesson -> lesson.places().stream())
                .filter(place -> place.number() >= firstStep && place.number() <= lastStep)
                .toList();
    }
}
