package org.konane.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.konane.rules.Colour;
import org.konane.rules.Game;
import org.konane.rules.Opening;
import org.konane.rules.Size;
import org.konane.solver.Budget;
import org.konane.solver.Solver;
import org.konane.testing.RandomPositions;

class SearchTest {
    private static final Solver SOLVER = new Solver();

    /** A change here is a change in play: update the figures only together with match results. */
    @ParameterizedTest
    @CsvSource({
        "8x8, 50, 12, b7-b5 -233 12285",
        "8x8, 38, 14, d8-f8 210 4228",
        "6x6, 30, 12, b1-b3 4 3880",
        "14x17, 200, 5, g14-i14 524 5753",
    })
    void theSearchKeepsItsSignature(String size, int stones, int depth, String signature) {
        Allowance allowance = Allowance.ofNodes(Long.MAX_VALUE);
        Deliberation deliberation = over(RandomPositions.played(new Random(1), Size.parse(size), stones), allowance);
        deliberation.deepen(depth);
        assertThat(deliberation.best() + " " + deliberation.score() + " " + allowance.nodes())
                .isEqualTo(signature);
    }

    @Property(tries = 60)
    void givenDepthEnoughItProvesWhatTheSolverProves(@ForAll long seed) {
        Size size = seed % 2 == 0 ? new Size(6, 6) : new Size(9, 4);
        Game game = RandomPositions.played(new Random(seed), size, 21);
        Assume.that(!game.isOver());
        Deliberation deliberation = over(game, Allowance.ofNodes(Long.MAX_VALUE));
        deliberation.deepen(Level.MASTER.depth());
        Colour winner = SOLVER.winner(game, Budget.unlimited()).orElseThrow();
        assertThat(deliberation.score()).isEqualTo(winner == game.mover() ? Score.WIN : Score.LOSS);
        assertThat(SOLVER.winner(game.play(deliberation.best()), Budget.unlimited()))
                .contains(winner);
    }

    @Property(tries = 200)
    void stoppedAtAnyNodeItClaimsNoFalseProof(@ForAll long seed) {
        Random random = new Random(seed);
        Game game = RandomPositions.played(random, new Size(5, 5), 16);
        Assume.that(!game.isOver());
        Deliberation deliberation = over(game, Allowance.ofNodes(random.nextInt(600)));
        deliberation.deepen(Level.MASTER.depth());
        boolean wins = SOLVER.winner(game, Budget.unlimited()).orElseThrow() == game.mover();
        assertThat(deliberation.score()).isNotEqualTo(wins ? Score.LOSS : Score.WIN);
    }

    @Test
    void aNodeBudgetIsKeptEvenAmongTheLiftsOfTheLargestBoard() {
        Allowance allowance = Allowance.ofNodes(500);
        over(Game.start(new Size(22, 22), Opening.ANY), allowance).deepen(Level.MASTER.depth());
        assertThat(allowance.nodes()).isBetween(500L, 1000L);
    }

    private static Deliberation over(Game game, Allowance allowance) {
        return new Deliberation(game, game.legalMoves(), move -> 0, Weights.fitted(), new Memory(14), allowance);
    }
}
