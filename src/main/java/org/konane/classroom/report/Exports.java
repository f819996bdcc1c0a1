package org.konane.classroom.report;

import static org.konane.web.Texts.text;
import static org.konane.web.Texts.textFor;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.konane.classroom.Pupil;
import org.konane.classroom.assignment.Effort;
import org.konane.classroom.assignment.Item;
import org.konane.classroom.assignment.PupilWork;
import org.konane.classroom.assignment.Score;
import org.konane.classroom.assignment.Status;
import org.konane.classroom.assignment.Work;

/** A report as rows of text and numbers, headings first. No cell is a fraction, which Excel would make a date. */
final class Exports {
    private Exports() {}

    static List<List<?>> byPupil(Report report) {
        List<String> headings =
                new ArrayList<>(headings("pupil", "lessons-done", "puzzles-solved", "wrong-tries", "hints"));
        for (Report.Column column : report.columns()) {
            String title = column.dueOn()
                    .map(day -> text("report.csv.due", column.task().title(), day.toString()))
                    .orElse(column.task().title());
            headings("percent", "wrong-tries", "hints").forEach(part -> headings.add(title + ": " + part));
        }
        List<List<?>> rows = new ArrayList<>();
        rows.add(headings);
        report.pupils().forEach(each -> rows.add(rowFor(report, each.pupil(), each.work())));
        return rows;
    }

    private static List<Object> rowFor(Report report, Pupil pupil, Work work) {
        Score total = report.totalFor(work);
        List<Object> row = new ArrayList<>();
        Collections.addAll(
                row, pupil.name(), work.lessonsDone(), work.puzzlesSolved(), total.wrongTries(), total.hints());
        for (Report.Column column : report.columns()) {
            Score score = column.task().scoreIn(work);
            Collections.addAll(row, 100 * score.done() / score.total(), score.wrongTries(), score.hints());
        }
        return row;
    }

    static List<List<?>> byItem(Report report) {
        List<List<?>> rows = new ArrayList<>();
        rows.add(headings("pupil", "task", "due", "item", "status", "wrong-tries", "hints", "first-wrong"));
        for (PupilWork each : report.pupils()) {
            for (Report.Column column : report.columnsFor(each.work())) {
                column.task().itemsIn(each.work()).stream()
                        .filter(item -> item.effort().status() != Status.NOT_BEGUN)
                        .forEach(item -> rows.add(rowFor(each.pupil(), column, item)));
            }
        }
        return rows;
    }

    private static List<Object> rowFor(Pupil pupil, Report.Column column, Item item) {
        Effort effort = item.effort();
        return List.of(
                pupil.name(),
                column.task().title(),
                column.dueOn().map(LocalDate::toString).orElse(""),
                item.title(),
                textFor("assignment.status", effort.status()),
                effort.wrongTries(),
                effort.hints(),
                effort.firstWrong());
    }

    private static List<String> headings(String... names) {
        return Stream.of(names).map(name -> text("report.heading." + name)).toList();
    }
}
