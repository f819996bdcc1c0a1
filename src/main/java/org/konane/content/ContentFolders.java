package org.konane.content;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.konane.rules.InvalidInputException;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** Lists the files of the content in the jar, and of a teacher's folder beside it. */
final class ContentFolders {
    private static final Pattern MEANT_AS_YAML = Pattern.compile("(?i)(?![.~]).+\\.ya?ml(\\.txt)?");
    private static final Pattern READ_AS_YAML =
            Pattern.compile("(?i:units|sources)(?i:\\.ya?ml)|(lessons|words)/[^/]+(?i:\\.ya?ml)");
    private static final int DEEPEST_LOOK = 3;

    private final @Nullable Path extra;

    ContentFolders(@Nullable Path extra) {
        if (extra != null && !Files.isDirectory(extra)) {
            throw new InvalidInputException(extra + ": there is no such folder");
        }
        this.extra = extra;
    }

    /** Ours first, then the teacher's, each by name. A folder is empty or ends in a slash. */
    List<ContentFile> list(String folder, String namePattern) {
        // Editors and file managers leave hidden files and ~ backups about.
        Predicate<String> wanted =
                Pattern.compile("(?i)(?![.~])(?:" + namePattern + ")").asMatchPredicate();
        try {
            return Stream.concat(builtIn(folder).stream(), inExtra(folder).stream())
                    .filter(file -> wanted.test(file.name()))
                    .sorted(Comparator.comparing(ContentFile::isBuiltIn)
                            .reversed()
                            .thenComparing(ContentFile::name))
                    .toList();
        } catch (IOException fault) {
            throw TextFiles.unreadable(fault).at(extra + "/" + folder);
        }
    }

    /** The teacher's files that look like content, but have a name or a place that nothing reads. */
    List<Path> strays() {
        Path root = extra;
        if (root == null) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(root, DEEPEST_LOOK, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(Files::isRegularFile)
                    .filter(path ->
                            MEANT_AS_YAML.matcher(path.getFileName().toString()).matches())
                    .filter(path -> isStray(root.relativize(path).toString().replace(File.separatorChar, '/')))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException notOursToRead) {
            // As lost+found is on a mounted disk. A folder that we do need is reported when it is listed.
            return List.of();
        }
    }

    private static boolean isStray(String path) {
        return !path.startsWith(".") && !READ_AS_YAML.matcher(path).matches();
    }

    private static List<ContentFile> builtIn(String folder) throws IOException {
        List<ContentFile> files = new ArrayList<>();
        for (Resource resource :
                new PathMatchingResourcePatternResolver().getResources("classpath*:content/" + folder + "*.*")) {
            String name = requireNonNull(resource.getFilename());
            files.add(new ContentFile("content/" + folder + name, name, resource, true));
        }
        return files;
    }

    private List<ContentFile> inExtra(String folder) throws IOException {
        if (extra == null || !Files.isDirectory(extra.resolve(folder))) {
            return List.of();
        }
        try (Stream<Path> paths = Files.list(extra.resolve(folder))) {
            return paths.filter(Files::isRegularFile)
                    .map(path -> new ContentFile(
                            path.toString(), path.getFileName().toString(), new FileSystemResource(path), false))
                    .toList();
        }
    }
}
