package org.konane.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.konane.cli.Commands;

/** What a command printed and returned. */
public record CommandRun(int exitCode, String out, String err) {
    public static CommandRun of(String... args) {
        return withInput("", args);
    }

    public static CommandRun withInput(String input, String... args) {
        return withInput(input.getBytes(UTF_8), args);
    }

    public static CommandRun withInput(byte[] input, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exitCode = Commands.run(args, new ByteArrayInputStream(input), out, err);
        return new CommandRun(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    public List<String> lines() {
        return out.lines().toList();
    }

    /** Asserts the contract for bad input: exit 2 and one line that names the cause. */
    public void assertRefused(String... causes) {
        assertThat(exitCode).as(err).isEqualTo(2);
        assertThat(err.lines()).hasSize(1);
        assertThat(err).contains(causes).doesNotContain("Exception");
    }
}
