package org.konane.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class TallyTest {
    @Test
    void pairsThatAreWonOrLostWholeHaveTheErrorOfAsManyTosses() {
        assertThat(new Tally(49, 0, 49).error()).isCloseTo(1.96 * Math.sqrt(0.25 / 100), within(1e-9));
    }

    @Test
    void splitPairsCountAWinAndALossAndAddLittleError() {
        Tally tally = new Tally(10, 80, 10);
        assertThat(tally).returns(100, Tally::wins).returns(100, Tally::losses).returns(0.5, Tally::score);
        assertThat(tally.error()).isLessThan(new Tally(50, 0, 50).error() / 2);
    }

    @Test
    void aCleanSweepStillHasAnError() {
        assertThat(new Tally(10, 0, 0).error()).isPositive();
    }
}
