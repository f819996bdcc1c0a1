package org.konane.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.konane.testing.CommandRun;

class ContentCommandTest {
    /** Each line that must be reported ends in {@code # fault:} and a part of the message. */
    private static final Path FAULTY = Path.of("src/test/resources/faulty-content");

    private static final String MARKER = "# fault: ";

    @Test
    void ourOwnContentIsProved() {
        CommandRun run = CommandRun.of("content", "check");
        assertThat(run.lines()).singleElement().asString().matches("\\d+ lessons, \\d+ steps, \\d+ words");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void everySeededFaultIsReportedByFileAndLineAndNothingElseIs() throws IOException {
        CommandRun run = CommandRun.of("content", "check", FAULTY.toString());
        List<String> seeded = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(FAULTY)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                List<String> lines = Files.readAllLines(file);
                for (int index = 0; index < lines.size(); index++) {
                    String[] parts = lines.get(index).split(MARKER, -1);
                    if (parts.length > 1) {
                        seeded.add(
                                Pattern.quote(file + ":" + (index + 1) + ": ") + ".*" + Pattern.quote(parts[1]) + ".*");
                    }
                }
            }
        }
        assertThat(seeded)
                .filteredOn(fault -> run.lines().stream().noneMatch(line -> line.matches(fault)))
                .as(run.out())
                .isEmpty();
        assertThat(run.lines()).as(run.out()).hasSize(seeded.size() + 1);
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void aMissingFolderIsRefused() {
        CommandRun.of("content", "check", "no-such-folder").assertRefused("no-such-folder", "no such folder");
    }
}
