package org.konane.lesson;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.konane.content.Content;
import org.konane.content.ContentFile;
import org.konane.content.Fields;
import org.konane.glossary.Glossary;
import org.konane.glossary.Proofreader;
import org.konane.glossary.Word;
import org.konane.glossary.WordUses;
import org.konane.lesson.exercise.Prover;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Service;

/** Every sound lesson, in the order of the course map. */
@Service
public final class Course implements WordUses {
    private final List<Lesson> lessons;

    /** For serving. The build has proved our own lessons, so only a teacher's are proved again. */
    @Autowired
    public Course(Content content, Glossary glossary) {
        this(content, glossary, file -> !file.isBuiltIn());
    }

    private Course(Content content, Glossary glossary, Predicate<ContentFile> needsProof) {
        Proofreader proofreader = glossary.proofreader();
        Map<String, Unit> units = content.readLists(
                content.yamlFiles("", "units"), item -> item.read(fields -> unit(fields, proofreader)), Unit::id);
        Map<String, Lesson> byId = new HashMap<>();
        for (ContentFile file : content.yamlFiles("lessons/", ".+")) {
            Optional<Prover> prover = needsProof.test(file) ? Optional.of(new Prover()) : Optional.empty();
            new LessonReader(content, glossary, units, prover)
                    .read(file)
                    .ifPresent(lesson -> byId.put(lesson.id(), lesson));
        }
        List<Unit> unitOrder = List.copyOf(units.values());
        lessons = byId.values().stream()
                .sorted(Comparator.comparing((Lesson lesson) -> unitOrder.indexOf(lesson.unit()))
                        .thenComparing(Lesson::order)
                        .thenComparing(Lesson::id))
                .toList();
    }

    /** Proves our own lessons too. */
    public static Course provingAll(Content content, Glossary glossary) {
        return new Course(content, glossary, file -> true);
    }

    private static Unit unit(Fields fields, Proofreader proofreader) {
        return new Unit(
                fields.get("id").text(),
                proofreader.plain(fields.get("title")),
                proofreader.markdown(fields.get("summary")));
    }

    public List<Lesson> lessons() {
        return lessons;
    }

    /** The units that have lessons, in order. */
    public Map<Unit, List<Lesson>> byUnit() {
        return lessons.stream().collect(Collectors.groupingBy(Lesson::unit, LinkedHashMap::new, Collectors.toList()));
    }

    public Optional<Lesson> find(String id) {
        return lessons.stream().filter(lesson -> lesson.id().equals(id)).findFirst();
    }

    public Optional<Lesson> after(Lesson lesson) {
        return lessons.stream()
                .dropWhile(each -> !each.id().equals(lesson.id()))
                .skip(1)
                .findFirst();
    }

    @Override
    public List<Use> usesOf(Word word) {
        return lessons.stream()
                .filter(lesson -> lesson.words().contains(word))
                .map(lesson -> new Use(lesson.title(), lesson.address()))
                .toList();
    }
}
