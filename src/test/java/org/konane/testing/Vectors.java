package org.konane.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The reference answers in src/test/resources/vectors. */
public final class Vectors {
    private Vectors() {}

    public static Path path(String name) {
        return Path.of("src/test/resources/vectors", name + ".tsv");
    }

    /** Its lines but the comments. */
    public static List<String> lines(String name) {
        try {
            return Files.readAllLines(path(name)).stream()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    public static List<List<String>> rows(String name) {
        return lines(name).stream().map(line -> List.of(line.split("\t"))).toList();
    }
}
