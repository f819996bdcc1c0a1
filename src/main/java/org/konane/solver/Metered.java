package org.konane.solver;

import java.util.Optional;
import java.util.function.Function;
import org.konane.solver.search.Meter;
import org.konane.solver.search.StepCounter;

/** Holds work other than the search to a budget. */
public final class Metered {
    private Metered() {}

    /** The work is given something to run before each of its steps. Empty if the budget ends first. */
    public static <T> Optional<T> within(Budget budget, Function<Runnable, T> work) {
        try {
            return Optional.of(work.apply(new StepCounter(budget.start())));
        } catch (Meter.Spent spent) {
            return Optional.empty();
        }
    }
}
