package org.konane.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.konane.puzzle.Lines;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.rules.Position;

class ChallengeTest {
    private final Solver solver = new Solver();
    private final Game game = Game.from(Position.parse("b.bwb/w..../..bwb/...b./.w... w"));
    private final Move losing = Lines.losing(game);

    @Test
    void aLosingMoveIsPlayedOutToTheEnd() {
        assertThat(answerWithin(Budget.unlimited()).game().isOver()).isTrue();
    }

    @Test
    void oneBudgetServesTheWholeAnswerAndCutsTheRefutationShort() {
        Game after = game.play(losing);
        Game line = Lines.playedOut(after);
        Budget forOneSearch = IntStream.iterate(1, nodes -> nodes + 1)
                .mapToObj(Budget::nodes)
                .filter(budget -> solver.winner(after, budget).isPresent())
                .filter(budget -> IntStream.range(after.plies(), line.plies())
                        .allMatch(ply ->
                                solver.bestMove(line.rewoundTo(ply), budget).isPresent()))
                .findFirst()
                .orElseThrow();

        Challenge.Answer answer = answerWithin(forOneSearch);

        assertThat(answer.result()).isEqualTo(Challenge.Result.REFUTED);
        assertThat(answer.game().isOver()).isFalse();
        assertThat(Challenge.playedOut(solver, after, forOneSearch)).isEmpty();
    }

    private Challenge.Answer answerWithin(Budget budget) {
        return Challenge.answer(solver, game, losing, budget).orElseThrow();
    }
}
