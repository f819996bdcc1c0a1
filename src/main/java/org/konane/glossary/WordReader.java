package org.konane.glossary;

import static org.konane.rules.InvalidInputException.quote;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.konane.content.Content;
import org.konane.content.ContentFile;
import org.konane.content.Diagram;
import org.konane.content.FaultException;
import org.konane.content.Fields;
import org.konane.content.Yaml;
import org.konane.hawaiian.Hawaiian;

/** Reads the files in words/. */
final class WordReader {
    private static final Pattern HEADWORD = Pattern.compile("\\p{L}+( \\p{L}+)*");

    private final Content content;
    private final Proofreader proofreader;

    private WordReader(Content content, Proofreader proofreader) {
        this.content = content;
        this.proofreader = proofreader;
    }

    /** The sound entries, by {@link Hawaiian#exactKey}. */
    static Map<String, Word> readAll(Content content) {
        List<ContentFile> files = content.yamlFiles("words/", ".+");
        WordReader reader = new WordReader(content, new Proofreader(headwordsIn(files)));
        return content.readLists(files, item -> item.read(reader::word), word -> Hawaiian.exactKey(word.headword()));
    }

    /** Entries link to each other, so a first pass learns their names. The second reports the faults. */
    private static List<String> headwordsIn(List<ContentFile> files) {
        return files.stream()
                .flatMap(file -> unlessFaulty(() -> file.yaml().items().stream()))
                .flatMap(item -> unlessFaulty(() -> item.entries().entrySet().stream()))
                .filter(field -> field.getKey().text().equals("word"))
                .flatMap(field -> unlessFaulty(() -> Stream.of(field.getValue().text())))
                .toList();
    }

    private static <T> Stream<T> unlessFaulty(Supplier<Stream<T>> reader) {
        try {
            return reader.get();
        } catch (FaultException reportedLater) {
            return Stream.empty();
        }
    }

    private Word word(Fields fields) {
        String headword = headword(fields.get("word"));
        return new Word(
                headword,
                fields.get("part-of-speech").text(),
                syllables(fields.get("syllables"), headword),
                fields.find("say").map(Yaml::text),
                proofreader.plain(fields.get("gloss")),
                proofreader.markdown(fields.get("meaning")),
                fields.find("in-game").map(proofreader::markdown),
                fields.get("topic").oneOf(Word.Topic.class),
                fields.list("spellings", Yaml::text),
                fields.list("keywords", Yaml::text),
                fields.list("related", proofreader::headword),
                content.citedBy(fields),
                fields.get("certainty").oneOf(Word.Certainty.class),
                fields.find("note").map(proofreader::markdown),
                Diagram.read(fields));
    }

    private static String headword(Yaml word) {
        if (!word.text().equals(Hawaiian.normalise(word.text()))
                || !HEADWORD.matcher(word.text()).matches()) {
            throw word.fault(quote(word.text()) + " may have only letters, single spaces and the ʻokina ʻ (U+02BB)");
        }
        return word.text();
    }

    private static String syllables(Yaml syllables, String headword) {
        if (!syllables.text().replaceAll("[-. ]", "").equalsIgnoreCase(headword.replace(" ", ""))) {
            throw syllables.fault("the syllables " + quote(syllables.text()) + " do not spell " + headword);
        }
        return syllables.text();
    }
}
