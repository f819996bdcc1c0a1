package org.konane.classroom.assignment.ui;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.html.Span;
import java.time.Clock;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.konane.classroom.assignment.Task;
import org.konane.web.BrowserZone;
import org.konane.web.Html;
import org.konane.web.Prose;

/** How assignments are named and dated on every page. */
public final class Labels {
    private Labels() {}

    /** By the browser's own clock. */
    public static LocalDate today(Clock clock) {
        return LocalDate.now(clock.withZone(BrowserZone.current()));
    }

    /** What a teacher typed is shown as it stands. */
    public static Span title(Task task) {
        return task instanceof Task.PositionToWin ? new Span(task.title()) : Prose.plain(task.title());
    }

    public static String due(LocalDate day, LocalDate today) {
        if (day.equals(today)) {
            return text("assignment.due.today");
        }
        if (day.equals(today.plusDays(1))) {
            return text("assignment.due.tomorrow");
        }
        String date = DateTimeFormatter.ofPattern(text("assignment.date"), Locale.ENGLISH)
                .format(day);
        return text(day.isBefore(today) ? "assignment.due.past" : "assignment.due.later", date);
    }

    /** A bar, for beside words that give the same numbers. */
    static Span bar(int done, int total) {
        Span bar = Html.styled("share-bar", new Span());
        bar.getStyle().set("--share", 100 * done / Math.max(total, 1) + "%");
        return bar;
    }
}
