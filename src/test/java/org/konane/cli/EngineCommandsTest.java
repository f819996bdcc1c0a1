package org.konane.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.konane.testing.CommandRun;
import org.konane.testing.Vectors;

class EngineCommandsTest {
    @TempDir
    Path folder;

    @Test
    void bestmovePlaysAWinningMoveWhereThereIsOneAndNoneWhereTheMoverIsStuck() {
        List<List<String>> rows = Vectors.rows("solve");
        List<String> moves = CommandRun.of(
                        "bestmove", "--millis", "60000", Vectors.path("solve").toString())
                .lines();
        assertThat(moves).hasSameSizeAs(rows);
        for (int i = 0; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            assertThat(moves.get(i).equals("none"))
                    .as(row.get(0))
                    .isEqualTo(row.get(2).equals("0"));
            if (row.get(1).equals("win")) {
                assertThat(row.get(3).split(" ")).as(row.get(0)).contains(moves.get(i));
            }
        }
    }

    @Test
    void matchPrintsWinsLossesScoreAndErrorAndRepeatsWithItsSeed() {
        CommandRun run = CommandRun.of("match", "4", "random", "--games", "20", "--size", "6x6", "--millis", "60000");
        assertThat(run.out()).matches("(19|20)\t[01]\t(95|100)\\.0%\t±\\d+\\.\\d\n");
        assertThat(run.err()).contains("random: ", " ms a move, at most ");
        assertThat(CommandRun.of("match", "1", "random").out())
                .isEqualTo(CommandRun.of("match", "1", "random").out());
    }

    @Test
    void trainWritesTheSameWeightsFromTheSameSeed() {
        for (String name : List.of("one", "two")) {
            CommandRun run = CommandRun.of("train", folder.resolve(name).toString(), "--games", "20");
            assertThat(run.err()).startsWith("20 games");
        }
        assertThat(folder.resolve("one")).isNotEmptyFile().hasSameBinaryContentAs(folder.resolve("two"));
    }

    @Test
    void badInputIsRefusedWithItsCause() {
        CommandRun.of("bestmove").assertRefused("--millis");
        CommandRun.of("bestmove", "--millis", "0").assertRefused("--millis is at least 1");
        CommandRun.withInput("bb. b\n", "bestmove", "--millis", "5").assertRefused("line 1");
        CommandRun.of("match", "1", "7").assertRefused("a level is 1 to 6, not 7");
        CommandRun.of("match", "1", "2", "--games", "3").assertRefused("even number");
        CommandRun.of("match", "1", "2", "--size", "3x3").assertRefused("4x4 to 22x22");
        CommandRun.of("match", "1", folder.resolve("absent").toString()).assertRefused("a program that can be run");
        CommandRun.of("train", folder.resolve("absent/weights").toString()).assertRefused("cannot be written");
        CommandRun.of("train", folder.toString()).assertRefused("is a folder");
        CommandRun.of("book", "book.gz", "--tables", folder.toString()).assertRefused("no 6x6 table");
    }
}
