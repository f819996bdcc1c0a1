package org.konane.classroom.assignment;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.konane.lesson.Course;
import org.konane.puzzle.Puzzles;
import org.konane.puzzle.bank.Puzzle;
import org.konane.rules.Position;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The assignment table. One whose lesson or puzzles have since left the content is passed over. */
@Repository
class AssignmentStore {
    private static final String SELECT = "SELECT id, class_id, kind, subject, title, due_on FROM assignment ";

    private enum Kind {
        LESSON,
        PUZZLES,
        POSITION
    }

    private final JdbcClient jdbc;
    private final Course course;
    private final Puzzles puzzles;

    AssignmentStore(JdbcClient jdbc, Course course, Puzzles puzzles) {
        this.jdbc = jdbc;
        this.course = course;
        this.puzzles = puzzles;
    }

    /** The soonest due first. */
    List<Assignment> inClass(long classId) {
        return jdbc
                .sql(SELECT + "WHERE class_id = ? ORDER BY due_on, id")
                .param(classId)
                .query(this::read)
                .list()
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    Optional<Assignment> find(long id) {
        return jdbc.sql(SELECT + "WHERE id = ?")
                .param(id)
                .query(this::read)
                .optional()
                .flatMap(found -> found);
    }

    /** A task that the class has already only gets the new date and title. */
    void save(long classId, Task task, LocalDate dueOn) {
        Map<String, Object> values = new HashMap<>(keyOf(task));
        values.putAll(Map.of("class", classId, "title", task.title(), "due", dueOn));
        jdbc.sql("""
                INSERT INTO assignment (class_id, kind, subject, title, due_on)
                VALUES (:class, :kind, :subject, :title, :due) ON CONFLICT DO NOTHING
                """).params(values).update();
        jdbc.sql("""
                UPDATE assignment SET title = :title, due_on = :due
                WHERE class_id = :class AND kind = :kind AND subject = :subject
                """).params(values).update();
    }

    void setDueOn(long id, LocalDate dueOn) {
        jdbc.sql("UPDATE assignment SET due_on = ? WHERE id = ?")
                .params(dueOn, id)
                .update();
    }

    void delete(long id) {
        jdbc.sql("DELETE FROM assignment WHERE id = ?").param(id).update();
    }

    private static Map<String, String> keyOf(Task task) {
        if (task instanceof Task.WholeLesson whole) {
            return key(Kind.LESSON, whole.lesson().id());
        }
        if (task instanceof Task.PuzzleSet set) {
            return key(Kind.PUZZLES, set.puzzles().stream().map(Puzzle::id).collect(joining(" ")));
        }
        return key(Kind.POSITION, ((Task.PositionToWin) task).position().toString());
    }

    private static Map<String, String> key(Kind kind, String subject) {
        return Map.of("kind", kind.name(), "subject", subject);
    }

    private Optional<Assignment> read(ResultSet row, int number) throws SQLException {
        long id = row.getLong("id");
        long classId = row.getLong("class_id");
        LocalDate dueOn = row.getObject("due_on", LocalDate.class);
        return task(Kind.valueOf(row.getString("kind")), row.getString("subject"), row.getString("title"))
                .map(task -> new Assignment(id, classId, task, dueOn));
    }

    private Optional<Task> task(Kind kind, String subject, String title) {
        return switch (kind) {
            case LESSON -> course.find(subject).map(Task.WholeLesson::new);
            case PUZZLES -> {
                List<Puzzle> found = Stream.of(subject.split(" ", -1))
                        .flatMap(id -> puzzles.find(id).stream())
                        .toList();
                yield found.isEmpty() ? Optional.empty() : Optional.of(new Task.PuzzleSet(title, found));
            }
            case POSITION -> Optional.of(new Task.PositionToWin(title, Position.parse(subject)));
        };
    }
}
