package org.konane.lesson;

import static org.konane.rules.InvalidInputException.quote;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.konane.content.Content;
import org.konane.content.ContentFile;
import org.konane.content.Diagram;
import org.konane.content.Fields;
import org.konane.content.Source;
import org.konane.content.Yaml;
import org.konane.glossary.Glossary;
import org.konane.glossary.Proofreader;
import org.konane.glossary.Word;
import org.konane.lesson.exercise.Claims;
import org.konane.lesson.exercise.Exercise;
import org.konane.lesson.exercise.Prover;
import org.konane.lesson.exercise.StepFields;

/** Reads one lesson file, reporting a fault in each of its parts rather than only the first. */
final class LessonReader {
    private final Content content;
    private final Glossary glossary;
    private final Map<String, Unit> units;
    private final Optional<Prover> prover;
    private final Proofreader proofreader;
    private final Set<String> stepIds = new HashSet<>();

    LessonReader(Content content, Glossary glossary, Map<String, Unit> units, Optional<Prover> prover) {
        this.content = content;
        this.glossary = glossary;
        this.units = units;
        this.prover = prover;
        this.proofreader = glossary.proofreader();
    }

    /** Empty if any part has a fault. */
    Optional<Lesson> read(ContentFile file) {
        int faultsBefore = content.faults().size();
        return content.attempt(() -> file.yaml().read(fields -> lesson(idOf(file), fields)))
                .flatMap(lesson -> lesson)
                .filter(lesson -> content.faults().size() == faultsBefore);
    }

    private static String idOf(ContentFile file) {
        String id = file.name().substring(0, file.name().lastIndexOf('.')).toLowerCase(Locale.ROOT);
        if (!id.matches("[a-z0-9-]+")) {
            throw file.fault("a lesson's file name is its address, so it may have only a-z, 0-9 and -");
        }
        return id;
    }

    private Optional<Lesson> lesson(String id, Fields fields) {
        List<Step> steps =
                fields.listOfAtLeast(1, "steps", step -> content.attempt(() -> step.read(this::step))).stream()
                        .flatMap(Optional::stream)
                        .toList();
        // Before the notes are read: these are the words that pupils meet.
        List<Word> words = proofreader.wordsSeen().stream()
                .flatMap(word -> glossary.find(word).stream())
                .distinct()
                .toList();
        Optional<String> title = content.attempt(() -> proofreader.plain(fields.get("title")));
        Optional<Unit> unit = content.attempt(() -> unit(fields.get("unit")));
        Optional<Integer> order = content.attempt(() -> fields.get("order").number());
        Optional<String> summary = content.attempt(() -> proofreader.markdown(fields.get("summary")));
        Optional<List<Source>> sources = content.attempt(() -> content.citedBy(fields));
        Optional<Lesson.Notes> notes = content.attempt(() -> fields.get("notes").read(this::notes));
        if (Stream.of(title, unit, order, summary, sources, notes).anyMatch(Optional::isEmpty)) {
            return Optional.empty();
        }
        return Optional.of(new Lesson(
                id,
                title.orElseThrow(),
                unit.orElseThrow(),
                order.orElseThrow(),
                summary.orElseThrow(),
                sources.orElseThrow(),
                notes.orElseThrow(),
                steps,
                words));
    }

    private Unit unit(Yaml id) {
        return Optional.ofNullable(units.get(id.text()))
                .orElseThrow(() -> id.fault(
                        "there is no unit " + quote(id.text()) + "; these are: " + String.join(", ", units.keySet())));
    }

    private Lesson.Notes notes(Fields fields) {
        return new Lesson.Notes(
                proofreader.markdown(fields.get("aim")),
                fields.get("minutes").number(),
                fields.list("talking-points", proofreader::markdown),
                fields.list("common-mistakes", proofreader::markdown),
                fields.list("standards", proofreader::plain),
                fields.list("mature", proofreader::markdown));
    }

    private Step step(Fields fields) {
        String title = proofreader.plain(fields.get("title"));
        String id = fields.find("id").map(Yaml::text).orElse(title);
        if (!stepIds.add(id)) {
            throw fields.fault("another step is already called " + quote(id));
        }
        StepFields read = new StepFields(fields, Diagram.read(fields), proofreader, glossary, prover);
        Step step = new Step(
                id,
                title,
                fields.find("text").map(proofreader::markdown),
                fields.find("task").map(proofreader::markdown),
                fields.list("hints", proofreader::markdown),
                fields.find("success").map(proofreader::markdown),
                fields.find("picture").map(name -> picture(name, fields)),
                read.diagram(),
                Exercise.read(read));
        if (!step.isToRead() && step.task().isEmpty()) {
            throw fields.fault("\"task\" is missing: say what the learner is to do");
        }
        if (step.picture().isPresent() && step.diagram().isPresent()) {
            throw fields.fault("a step has room for a \"picture\" or a \"board\", not both");
        }
        Claims.check(read);
        return step;
    }

    private Step.Picture picture(Yaml name, Fields fields) {
        if (content.picture(name.text()).isEmpty()) {
            throw name.fault("there is no " + quote(name.text()) + " in pictures/");
        }
        return new Step.Picture(name.text(), proofreader.plain(fields.get("alt")));
    }
}
