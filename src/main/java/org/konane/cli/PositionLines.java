package org.konane.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.konane.content.TextFiles;
import org.konane.rules.InvalidInputException;
import org.konane.rules.Position;

/** Reads one position a line, passing over blank lines, {@code #} lines and all after a tab. */
final class PositionLines {
    private PositionLines() {}

    static void forEach(@Nullable Path file, InputStream standardInput, Consumer<Position> action) {
        String source = file == null ? "standard input" : file.toString();
        try (BufferedReader lines = TextFiles.reader(file == null ? standardInput : Files.newInputStream(file))) {
            int number = 1;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                String text = line.strip().split("\t", 2)[0];
                if (!text.isEmpty() && !text.startsWith("#")) {
                    accept(text, action, source + ", line " + number);
                }
            }
        } catch (IOException fault) {
            throw TextFiles.unreadable(fault).at(source);
        }
    }

    private static void accept(String text, Consumer<Position> action, String place) {
        try {
            action.accept(Position.parse(text));
        } catch (InvalidInputException fault) {
            throw fault.at(place);
        }
    }
}
