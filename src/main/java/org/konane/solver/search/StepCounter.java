package org.konane.solver.search;

/** Charges a meter one node a step, for work that is done outside this package. */
public record StepCounter(Meter meter) implements Runnable {
    @Override
    public void run() {
        meter.countNode();
    }
}
