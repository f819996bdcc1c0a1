package org.konane.lesson.ui;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.konane.learner.Visitor;
import org.konane.lesson.CourseProgress;
import org.konane.lesson.Lesson;
import org.konane.lesson.Place;
import org.konane.lesson.Progress;
import org.konane.lesson.Step;
import org.konane.lesson.StepRecord;
import org.konane.lesson.exercise.Choose;
import org.konane.lesson.exercise.Exercise;
import org.konane.lesson.exercise.MakeMove;
import org.konane.lesson.exercise.Match;
import org.konane.lesson.exercise.Order;
import org.konane.lesson.exercise.Read;
import org.konane.lesson.exercise.Spell;
import org.konane.lesson.exercise.Tap;
import org.konane.lesson.exercise.Win;
import org.konane.solver.Solver;
import org.konane.web.Board;
import org.konane.web.DiagramBoard;
import org.konane.web.Feedback;
import org.konane.web.Html;
import org.konane.web.Pictures;
import org.konane.web.Prose;
import org.konane.web.Scene;
import org.konane.web.Stage;
import org.konane.web.TaskCard;
import org.konane.web.Thinking;

/** Lays out one step and runs its exercise. A solved step stays as it is until Next. */
final class StepScreen extends Div {
    private static final String FEEDBACK_ID = "step-feedback";

    private final Place place;
    private final Step step;
    private final Attempt attempt;
    private final StepBar bar;
    private final TaskCard task = new TaskCard();
    private final Div actions = Html.div("actions");
    private final Runnable next;

    /** {@code next} leaves for the following screen. */
    StepScreen(Place place, Progress progress, Solver solver, Thinking thinking, Runnable next) {
        Visitor visitor = Visitor.current();
        CourseProgress saved = progress.of(visitor);
        this.place = place;
        this.step = place.step();
        this.next = next;
        bar = new StepBar(place, saved);
        attempt = new Attempt(
                progress, visitor, place, saved.at(place).map(StepRecord::draft).orElse(""), this::showSolved);
        attempt.feedback().setId(FEEDBACK_ID);

        Optional<Board> board = boardToWorkOn();
        Optional<ExerciseScreen> exercise = exercise(board, solver, thinking);
        layOut(board.map(Component.class::cast).or(this::figure), exercise.flatMap(ExerciseScreen::controls));
        showTask(board);
        addBack();
        if (exercise.isPresent()) {
            actions.add(
                    Html.button(text("web.hint"), exercise.get()::hint),
                    saved.isDone(place)
                            ? Html.button(text("lesson.next"), next)
                            : Html.styled("quiet", Html.button(text("lesson.skip"), next)));
        } else {
            actions.add(Html.primaryButton(text("lesson.next"), () -> {
                progress.done(visitor, place);
                next.run();
            }));
        }
    }

    private Optional<Board> boardToWorkOn() {
        Exercise exercise = step.exercise();
        if (!(exercise instanceof Tap || exercise instanceof MakeMove || exercise instanceof Win)) {
            return Optional.empty();
        }
        Board board = new Board(Scene.of(step.diagram().orElseThrow()).replayingFrom(0));
        board.onRefusal(reason -> attempt.feedback().show(Feedback.Tone.TRY_AGAIN, reason));
        return Optional.of(board);
    }

    private Optional<ExerciseScreen> exercise(Optional<Board> board, Solver solver, Thinking thinking) {
        Exercise exercise = step.exercise();
        ExerciseScreen screen = null;
        if (exercise instanceof Tap tap) {
            screen = new TapScreen(tap, attempt, board.orElseThrow());
        } else if (exercise instanceof MakeMove move) {
            screen = new MoveScreen(move, attempt, board.orElseThrow(), solver, thinking);
        } else if (exercise instanceof Win win) {
            screen = new WinScreen(win, attempt, board.orElseThrow(), solver, thinking);
        } else if (exercise instanceof Choose choose) {
            screen = new ChooseScreen(choose, attempt);
        } else if (exercise instanceof Match match) {
            screen = new MatchScreen(match, attempt);
        } else if (exercise instanceof Order order) {
            screen = new OrderScreen(order, attempt);
        } else if (exercise instanceof Spell spell) {
            screen = new SpellScreen(spell, attempt);
        }
        return Optional.ofNullable(screen);
    }

    private Optional<Component> figure() {
        if (step.exercise() instanceof Read read && !read.oldBoards().isEmpty()) {
            return Optional.of(new OldBoards(read.oldBoards()));
        }
        return step.diagram()
                .<Component>map(DiagramBoard::new)
                .or(() -> step.picture().map(picture -> Pictures.image(picture.name(), picture.description())));
    }

    private void layOut(Optional<Component> figure, Optional<Component> controls) {
        List<Component> panel = new ArrayList<>(List.of(heading(), bar));
        step.text().ifPresent(text -> panel.add(readAloud(Html.styled("step-text", Prose.block(text)))));
        if (step.exercise() instanceof Read read && !read.timeline().isEmpty()) {
            panel.add(readAloud(timeline(read.timeline())));
        }
        panel.add(readAloud(task));
        controls.map(StepScreen::readAloud).ifPresent(panel::add);
        panel.addAll(List.of(readAloud(attempt.feedback()), actions));
        Component[] parts = panel.toArray(Component[]::new);
        addClassName("step");
        setClassName("has-controls", controls.isPresent());
        add(figure.<Div>map(shown -> new Stage(shown, parts)).orElseGet(() -> Stage.withoutFigure(parts)));
    }

    private Component heading() {
        Lesson lesson = place.lesson();
        Span crumb = Prose.plain(text(
                "lesson.crumb", lesson.title(), place.number(), lesson.steps().size()));
        return Html.div(
                "step-head",
                new Div(Html.styled("soft crumb", crumb), readAloud(new H1(Prose.plain(step.title())))),
                new ReadAloud());
    }

    private static Component timeline(List<Read.Event> events) {
        OrderedList list = Html.styled("timeline", new OrderedList());
        events.forEach(event ->
                list.add(new ListItem(Html.styled("when", Prose.plain(event.when() + " ")), Prose.line(event.what()))));
        return list;
    }

    private static Component readAloud(Component component) {
        component.getElement().setAttribute("data-read", true);
        return component;
    }

    private void showTask(Optional<Board> board) {
        step.task().ifPresent(goal -> {
            if (board.isPresent() && !(step.exercise() instanceof Tap)) {
                task.showTurn(board.get().scene().game().mover(), goal);
            } else {
                task.show(goal);
            }
        });
    }

    private void addBack() {
        Lesson lesson = place.lesson();
        actions.add(Html.buttonLink(
                text("lesson.back"),
                place.number() == 1 ? "learn" : lesson.place(place.number() - 1).address()));
    }

    private void showSolved() {
        addClassName("solved");
        bar.markDone();
        NativeButton onward = Html.primaryButton(text("lesson.next"), next);
        onward.getElement().setAttribute("aria-describedby", FEEDBACK_ID);
        actions.removeAll();
        addBack();
        actions.add(onward);
        onward.focus();
    }
}
