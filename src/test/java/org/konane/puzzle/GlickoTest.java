package org.konane.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class GlickoTest {
    @Test
    void itMatchesGlickmansWorkedExample() {
        Glicko after = new Glicko(1500, 200, 0.06)
                .after(
                        new Glicko.Result(new Glicko(1400, 30, 0.06), true),
                        new Glicko.Result(new Glicko(1550, 100, 0.06), false),
                        new Glicko.Result(new Glicko(1700, 300, 0.06), false));

        assertThat(after.rating()).isCloseTo(1464.06, within(0.02));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.059996, within(0.000002));
    }

    @Test
    void aLongRunOfOneResultLevelsOff() {
        Glicko learner = Glicko.NEWCOMER;
        for (int puzzle = 0; puzzle < 2000; puzzle++) {
            learner = learner.after(new Glicko.Result(new Glicko(620, 60, 0.06), false));
        }

        assertThat(learner.rating()).isBetween(-2000.0, 620.0);
        assertThat(learner.deviation()).isBetween(30.0, 300.0);
    }
}
