package org.konane.lesson.ui;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import java.util.stream.Stream;
import org.konane.learner.Visitor;
import org.konane.lesson.Course;
import org.konane.lesson.Lesson;
import org.konane.lesson.Place;
import org.konane.web.Html;
import org.konane.web.Prose;
import org.konane.web.SourceList;
import org.konane.web.TeacherCheck;

/** A lesson's notes for the teacher, which anybody may open; only a signed-in teacher is sent the mature part. */
@Route("learn/:lesson/notes")
final class NotesView extends LessonPage {
    private final Optional<TeacherCheck> teachers;

    NotesView(Course course, Optional<TeacherCheck> teachers) {
        super(course);
        this.teachers = teachers;
        addClassNames("page", "narrow");
    }

    @Override
    void show(Lesson lesson, BeforeEnterEvent event) {
        Lesson.Notes notes = lesson.notes();
        add(
                Html.styled("back", new Anchor("learn", text("lesson.all"))),
                new H1(Prose.plain(lesson.title())),
                Html.styled(
                        "soft",
                        new Paragraph(text(
                                "lesson.notes.about",
                                notes.minutes(),
                                lesson.steps().size()))),
                Html.div(
                        "actions",
                        Html.primaryLink(text("lesson.present"), lesson.place(1).projectorAddress()),
                        Html.buttonLink(
                                text("lesson.notes.open"), lesson.place(1).address())),
                new H2(text("lesson.notes.aim")),
                Prose.block(notes.aim()));
        addList("lesson.notes.talking-points", notes.talkingPoints().stream().map(Prose::line));
        addList("lesson.notes.mistakes", notes.commonMistakes().stream().map(Prose::line));
        if (teachers.filter(check -> check.isTeacher(Visitor.current())).isPresent()) {
            addList("lesson.notes.mature", notes.mature().stream().map(Prose::line));
        }
        addList("lesson.notes.standards", notes.standards().stream().map(Prose::plain));
        addList("lesson.steps", lesson.places().stream().map(NotesView::link));
        add(new H2(text("lesson.sources")), new SourceList(lesson.sources()));
    }

    private static Component link(Place place) {
        return new Anchor(
                place.address(),
                Prose.plain(place.number() + ". " + place.step().title()));
    }

    private void addList(String headingKey, Stream<? extends Component> items) {
        ListItem[] listed = items.map(ListItem::new).toArray(ListItem[]::new);
        if (listed.length > 0) {
            add(new H2(text(headingKey)), Html.div("prose", new UnorderedList(listed)));
        }
    }
}
