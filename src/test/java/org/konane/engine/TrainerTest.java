package org.konane.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.konane.rules.Size;

class TrainerTest {
    @Test
    void aLittleSelfPlayBeatsTheUntrainedEvaluation() {
        Player trained = player(
                Weights.fromBytes(new Trainer(1).train(3000, 1, progress -> {}).toBytes()));
        Player untrained = player(new Model().rounded());
        Match match = new Match(new Size(8, 8), 1);
        Tally tally = IntStream.range(0, 100)
                .mapToObj(pair -> match.playPair(pair, trained, untrained))
                .reduce(Tally.NONE, Tally::plus);
        assertThat(tally.score() - tally.error()).isGreaterThan(0.5);
    }

    private static Player player(Weights weights) {
        return (game, random) -> Collections.min(
                game.position().jumps(),
                Comparator.comparingInt(
                        jump -> Board.of(game.position().play(jump), weights).evaluate()));
    }
}
