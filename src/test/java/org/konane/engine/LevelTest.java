package org.konane.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.konane.rules.Game;
import org.konane.rules.Jump;
import org.konane.rules.Opening;
import org.konane.rules.Position;
import org.konane.rules.Size;
import org.konane.solver.Solver;

class LevelTest {
    private static final Engine ENGINE = new Engine(new Solver());
    private static final Match MATCH = new Match(new Size(8, 8), 1);

    @Test
    void theFirstLevelWinsNoMoreThanHalfAgainstRandomMoves() {
        assertThat(score(player(1), Player.atRandom(), 100)).isLessThanOrEqualTo(0.5);
    }

    @ParameterizedTest
    @CsvSource({"2, 100", "3, 100", "4, 40", "5, 15"})
    void eachLevelBeatsTheOneBelow(int level, int pairs) {
        assertThat(score(player(level), player(level - 1), pairs)).isGreaterThanOrEqualTo(0.65);
    }

    @Test
    void theFittedJudgementCarriesOverToLargerBoards() {
        Match match = new Match(new Size(14, 17), 1);
        assertThat(match.playPair(0, player(3), Player.atRandom()).wins()).isEqualTo(2);
    }

    @Test
    void theFirstLevelNearlyAlwaysGrabsAllThatItCan() {
        Game tempting = Game.from(Position.parse("bw.w.w b"));
        Random random = new Random(1);
        assertThat(Stream.generate(() -> player(1).move(tempting, random))
                        .limit(50)
                        .filter(Jump.parse("a1-e1")::equals))
                .hasSizeGreaterThan(45);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void gamesVaryAndASeedRepeatsOne(int level) {
        assertThat(opening(level, 1)).isEqualTo(opening(level, 1));
        assertThat(IntStream.range(0, 5).mapToObj(seed -> opening(level, seed)).distinct())
                .hasSizeGreaterThan(3);
    }

    private static String opening(int level, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        Game game = Game.start(new Size(8, 8), Opening.PIKO);
        while (game.plies() < 10) {
            game = game.play(player(level).move(game, random));
        }
        return game.movesText();
    }

    private static double score(Player first, Player second, int pairs) {
        return IntStream.range(0, pairs)
                .mapToObj(pair -> MATCH.playPair(pair, first, second))
                .reduce(Tally.NONE, Tally::plus)
                .score();
    }

    private static Player player(int level) {
        return Player.of(ENGINE, Level.of(level), Duration.ofMinutes(5));
    }
}
