package org.konane.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.konane.testing.CommandRun;
import org.konane.testing.Vectors;

class RulesCommandsTest {
    @Test
    void perftMatchesTheVectors() {
        assertThat(CommandRun.of("perft", "3", Vectors.path("perft").toString()).lines())
                .isEqualTo(Vectors.lines("perft"));
    }

    @Test
    void openingsMatchTheVectors() {
        assertThat(Vectors.rows("openings"))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(CommandRun.of("openings", row.get(0), "--rule", row.get(1))
                                .lines())
                        .containsExactly(row.get(2).split(" ")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void positionsSavedOnWindowsReadTheSame(String charset) {
        byte[] input = "\uFEFF# note\r\n\r\nbw.w. b\tanything\r\n".getBytes(Charset.forName(charset));

        assertThat(CommandRun.withInput(input, "perft", "1").lines()).containsExactly("bw.w. b\t2");
    }

    @Test
    void badInputGetsOneLineAndExitTwo() {
        CommandRun.withInput("bw. b\nbb. b\n", "perft", "1").assertRefused("line 2", "b1");
        CommandRun.of("perft", "0").assertRefused("DEPTH");
        CommandRun.of("perft", "1", "nowhere.txt").assertRefused("nowhere.txt", "no such file");
        CommandRun.of("openings", "six").assertRefused("\"six\" is not a size");
        CommandRun.of("openings", "3x3").assertRefused("4x4 to 22x22");
        CommandRun.of("openings", "6x6", "--rule", "edge").assertRefused("\"edge\" is not an opening");
        CommandRun.of("dance").assertRefused("dance");
    }
}
