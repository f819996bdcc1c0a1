package org.konane.classroom.assignment;

import java.time.LocalDate;

/** A task for a whole class. It is due by the end of that day, on each browser's own clock. */
public record Assignment(long id, long classId, Task task, LocalDate dueOn) {
    /** Puzzles and positions are done under this, which stays open to a live lesson's fast finishers. */
    public static final String PAGE = "puzzles/assigned";

    /** Where a pupil goes on with it. */
    public String address() {
        return task instanceof Task.WholeLesson whole ? whole.lesson().address() : PAGE + "/" + id;
    }

    public boolean isPastDue(LocalDate today) {
        return dueOn.isBefore(today);
    }
}
