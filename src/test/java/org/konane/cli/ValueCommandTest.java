package org.konane.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.konane.testing.CommandRun;
import org.konane.testing.Vectors;

class ValueCommandTest {
    @Test
    void matchesEveryReferenceValue() {
        CommandRun run = CommandRun.of("value", Vectors.path("values").toString());

        assertThat(run.lines())
                .isNotEmpty()
                .containsExactlyElementsOf(Vectors.rows("values").stream()
                        .map(row -> row.get(0) + "\t" + row.get(1))
                        .toList());
    }

    @Test
    void saysUnknownWhenTheTimeRunsOut() {
        String opening = "..bwbw/wbwbwb/bwbwbw/wbwbwb/bwbwbw/wbwbwb b";

        assertThat(CommandRun.withInput(opening, "value", "--millis", "20").lines())
                .containsExactly(opening + "\tunknown");
    }

    @Test
    void refusesBadInputByName() {
        CommandRun.withInput("bw. b\nbx. b", "value").assertRefused("line 2", "b1");
        CommandRun.of("value", "--millis", "0").assertRefused("--millis");
    }
}
