package org.konane.content;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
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
