package org.konane.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.rules.Opening;
import org.konane.rules.Size;
import org.konane.solver.Budget;
import org.konane.solver.Solver;

/**
 * Chooses moves and judges games, on any board. Thread-safe: every call works on its own thread, returns within its
 * limit, and returns at once with the best answer so far if that thread is interrupted.
 */
public final class Engine {
    /** 32 MiB, shared by all searches at full strength however many run at once. */
    private static final int SHARED_MEMORY_BITS = 21;
    /** The weaker levels start each move afresh, so that a seed repeats their games. */
    private static final int OWN_MEMORY_BITS = 12;

    private static final Duration WARM_UP = Duration.ofMillis(300);

    private static final Duration LONGEST_HURRY = Duration.ofMillis(30);

    private final Solver solver;
    private final Weights weights = Weights.fitted();
    private final Memory shared = new Memory(SHARED_MEMORY_BITS);

    public Engine(Solver solver) {
        this.solver = solver;
    }

    /** A legal move or lift, however short the limit; empty only when the game is over. */
    public Optional<Move> choose(Game game, Level level, Duration limit, RandomGenerator random) {
        Allowance allowance = new Allowance(level.nodes(), limit);
        List<Move> moves = shuffled(game.legalMoves(), random);
        if (moves.size() < 2) {
            return moves.stream().findFirst();
        }
        if (level == Level.MASTER) {
            return Optional.of(atFullStrength(game, moves, allowance).bestMove().orElseThrow());
        }
        Deliberation deliberation = new Deliberation(
                game, moves, move -> level.whim(move, random), weights, new Memory(OWN_MEMORY_BITS), allowance);
        deliberation.deepen(level.depth());
        return Optional.of(deliberation.best());
    }

    /** What full strength makes of a game. It returns early once the result is proven. */
    public Assessment assess(Game game, Duration limit) {
        Allowance allowance = new Allowance(Long.MAX_VALUE, limit);
        if (game.isOver()) {
            return Assessment.of(Optional.empty(), game.mover(), Score.LOSS);
        }
        return atFullStrength(game, game.legalMoves(), allowance);
    }

    /** Plays for a moment so that the search is compiled; worth it where a move gets only milliseconds. */
    public void warmUp() {
        RandomGenerator random = new SplittableRandom(0);
        Allowance allowance = new Allowance(Long.MAX_VALUE, WARM_UP);
        Game start = Game.start(new Size(8, 8), Opening.PIKO);
        Game game = start;
        while (!allowance.checkNow()) {
            game = choose(game, Level.MASTER, Duration.ofMillis(2), random)
                    .map(game::play)
                    .orElse(start);
        }
    }

    private Assessment atFullStrength(Game game, List<Move> moves, Allowance allowance) {
        shared.age();
        Deliberation deliberation = new Deliberation(game, moves, move -> 0, weights, shared, allowance);
        deliberation.deepen(Level.MASTER.depth());
        Move best = deliberation.score() == Score.WIN
                ? fastestWin(game, allowance).orElse(deliberation.best())
                : deliberation.best();
        return Assessment.of(Optional.of(best), game.mover(), deliberation.score());
    }

    /** Any winning move wins, but a learner expects the engine to take a win that is in plain sight. */
    private Optional<Move> fastestWin(Game game, Allowance allowance) {
        Duration time = Collections.min(List.of(allowance.timeLeft().dividedBy(4), LONGEST_HURRY));
        return solver.bestMove(game, Budget.time(time));
    }

    private static List<Move> shuffled(List<Move> moves, RandomGenerator random) {
        List<Move> shuffled = new ArrayList<>(moves);
        Collections.shuffle(shuffled, new Random(random.nextLong()));
        return shuffled;
    }
}
