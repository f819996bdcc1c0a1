package org.konane.content;

import static org.konane.rules.InvalidInputException.quote;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.Resource;

/**
 * The app's content with a teacher's folder laid over it, and the faults found in reading them. What the teacher's
 * folder names again replaces ours, unless it has a fault.
 */
public final class Content {
    private static final Logger LOG = LoggerFactory.getLogger(Content.class);
    private static final String STRAY =
            "this file is not read: use lessons/NAME.yaml, words/NAME.yaml, units.yaml or sources.yaml";

    private final ContentFolders folders;
    private final boolean logsFaults;
    private final List<Fault> faults = new ArrayList<>();
    private final Map<String, Resource> pictures = new HashMap<>();
    private final Map<String, Source> sources;

    private Content(@Nullable Path extra, boolean logsFaults) {
        this.folders = new ContentFolders(extra);
        this.logsFaults = logsFaults;
        folders.strays().forEach(path -> report(new Fault(path.toString(), 1, STRAY)));
        folders.list("pictures/", ".+\\.(svg|png|jpe?g)").forEach(file -> pictures.put(file.name(), file.resource()));
        this.sources = readLists(yamlFiles("", "sources"), item -> item.read(Source::read), Source::id);
    }

    /** For a checker, which reports {@link #faults()} itself. */
    public static Content open(@Nullable Path extra) {
        return new Content(extra, false);
    }

    /** For the server, which logs each fault and carries on. */
    public static Content openLoggingFaults(@Nullable Path extra) {
        return new Content(extra, true);
    }

    /** The YAML files in a folder such as {@code words/} whose name, less its ending, matches. Ours come first. */
    public List<ContentFile> yamlFiles(String folder, String namePattern) {
        return folders.list(folder, namePattern + "\\.ya?ml");
    }

    /** Reads one piece. If it has a fault, records that and gives nothing, so that the rest can still be read. */
    public <T> Optional<T> attempt(Supplier<T> reader) {
        try {
            return Optional.of(reader.get());
        } catch (FaultException thrown) {
            report(thrown.fault());
            return Optional.empty();
        }
    }

    private void report(Fault fault) {
        faults.add(fault);
        if (logsFaults) {
            LOG.warn("Left out of the content: {}", fault);
        }
    }

    /** The sound items of files that each hold a list, by key, in the order first seen. */
    public <T> Map<String, T> readLists(List<ContentFile> files, Function<Yaml, T> reader, Function<T, String> key) {
        Map<String, T> items = new LinkedHashMap<>();
        Set<String> ours = new HashSet<>();
        Set<String> theirs = new HashSet<>();
        for (ContentFile file : files) {
            Set<String> seen = file.isBuiltIn() ? ours : theirs;
            for (Yaml yaml : attempt(() -> file.yaml().items()).orElse(List.of())) {
                attempt(() -> {
                            T item = reader.apply(yaml);
                            if (!seen.add(key.apply(item))) {
                                throw yaml.fault(quote(key.apply(item)) + " is listed twice");
                            }
                            return item;
                        })
                        .ifPresent(item -> items.put(key.apply(item), item));
            }
        }
        return items;
    }

    public List<Fault> faults() {
        return List.copyOf(faults);
    }

    public List<Source> sources() {
        return List.copyOf(sources.values());
    }

    /** The {@code sources} field, which must name at least one. */
    public List<Source> citedBy(Fields fields) {
        return fields.listOfAtLeast(
                1,
                "sources",
                id -> Optional.ofNullable(sources.get(id.text()))
                        .orElseThrow(() -> id.fault("there is no source " + quote(id.text()) + " in sources.yaml")));
    }

    public Optional<Resource> picture(String name) {
        return Optional.ofNullable(pictures.get(name));
    }
}
