package org.konane.engine;

import java.util.random.RandomGenerator;
import org.konane.rules.InvalidInputException;
import org.konane.rules.Jump;
import org.konane.rules.Move;

/** How well the engine plays, weakest first. All but the last stop at a depth or a node count, long before any limit. */
public enum Level {
    /** Looks no further than the stones that it can take. */
    BEGINNER(0, 0, 100, 400),
    /** Judges where a move leaves it, roughly, and is still tempted by stones. */
    LEARNER(1, 2_000, 500, 300),
    /** Thinks about the reply. */
    PLAYER(2, 5_000, 200, 80),
    STRONG(3, 10_000, 70, 0),
    EXPERT(8, 30_000, 15, 0),
    /** Uses the opening book, the solver and all of its time. */
    MASTER(1000, Long.MAX_VALUE, 0, 0);

    private final int depth;
    private final long nodes;
    private final int carelessness;
    private final int greed;

    Level(int depth, long nodes, int carelessness, int greed) {
        this.depth = depth;
        this.nodes = nodes;
        this.carelessness = carelessness;
        this.greed = greed;
    }

    /** The level with this number, or an {@link InvalidInputException}. */
    public static Level of(int number) {
        if (number < 1 || number > values().length) {
            throw new InvalidInputException("a level is 1 to " + values().length + ", not " + number);
        }
        return values()[number - 1];
    }

    /** 1 to 6. */
    @SuppressWarnings("EnumOrdinal")
    public int number() {
        return ordinal() + 1;
    }

    int depth() {
        return depth;
    }

    long nodes() {
        return nodes;
    }

    /** How much this level overrates a move, as a {@link Score}: by chance, and for each extra stone that it takes. */
    int whim(Move move, RandomGenerator random) {
        int extraStones = move instanceof Jump jump ? jump.hops() - 1 : 0;
        return (int) (carelessness * random.nextGaussian()) + greed * extraStones;
    }
}
