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
    /** 16 MiB, shared by all searches at full strength however many run at once. */
    private static final int SHARED_MEMORY_BITS = 20;
    /** The weaker levels start each move afresh, so that a seed repeats their games. */
    private static final int OWN_MEMORY_BITS = 12;

    private static final long SOLVER_BYTES = 8 << 20;
    /** From here on a proof is likely enough to be worth most of the time. It covers every jump of a 6×6 game. */
    private static final int MOST_STONES_TO_SOLVE = 34;

    private static final int DEPTH_BEFORE_SOLVING = 8;
    private static final Duration LONGEST_HURRY = Duration.ofMillis(30);
    private static final Duration WARM_UP = Duration.ofMillis(400);
    private static final Duration WARM_UP_MOVE = Duration.ofMillis(2);

    private final Solver solver;
    private final Weights weights = Weights.fitted();
    private final Book book = Book.shipped();
    private final Memory shared = new Memory(SHARED_MEMORY_BITS);

    public Engine(Solver solver) {
        this.solver = solver.withMemory(SOLVER_BYTES);
    }

    /** A legal move or lift, however short the limit; empty only when the game is over. */
    public Optional<Move> choose(Game game, Level level, Duration limit, RandomGenerator random) {
        Allowance allowance = Allowance.within(level.nodes(), limit);
        List<Move> moves = new ArrayList<>(game.legalMoves());
        if (moves.size() < 2) {
            return moves.stream().findFirst();
        }
        Collections.shuffle(moves, new Random(random.nextLong()));
        if (level == Level.MASTER) {
            return atFullStrength(game, moves, allowance).bestMove();
        }
        Deliberation deliberation = new Deliberation(
                game, moves, move -> level.whim(move, random), weights, new Memory(OWN_MEMORY_BITS), allowance);
        deliberation.deepen(level.depth());
        return Optional.of(deliberation.best());
    }

    /** What full strength makes of a game. It returns early once the result is proven. */
    public Assessment assess(Game game, Duration limit) {
        Allowance allowance = Allowance.within(Level.MASTER.nodes(), limit);
        List<Move> moves = game.legalMoves();
        return moves.isEmpty()
                ? Assessment.of(Optional.empty(), game.mover(), Score.LOSS)
                : atFullStrength(game, moves, allowance);
    }

    /** Plays for a moment so that the search is compiled; worth it where a move gets only milliseconds. */
    public void warmUp() {
        RandomGenerator random = new SplittableRandom(0);
        Allowance allowance = Allowance.within(Long.MAX_VALUE, WARM_UP);
        Game start = Game.start(new Size(8, 8), Opening.PIKO);
        Game game = start;
        while (!allowance.checkNow()) {
            game = choose(game, Level.MASTER, WARM_UP_MOVE, random)
                    .map(game::play)
                    .orElse(start);
        }
    }

    private Assessment atFullStrength(Game game, List<Move> moves, Allowance allowance) {
        Optional<Move> fromBook = book.winningMove(game, moves);
        if (fromBook.isPresent()) {
            return Assessment.of(fromBook, game.mover(), Score.WIN);
        }
        shared.age();
        Deliberation deliberation = new Deliberation(game, moves, move -> 0, weights, shared, allowance);
        if (book.isLost(game)) {
            deliberation.deepen(DEPTH_BEFORE_SOLVING);
            return Assessment.of(Optional.of(deliberation.best()), game.mover(), Score.LOSS);
        }
        if (isWithinReach(game)) {
            deliberation.deepen(DEPTH_BEFORE_SOLVING);
            deliberation.solve(solver, allowance.timeLeft().multipliedBy(2).dividedBy(3));
        }
        deliberation.deepen(Level.MASTER.depth());
        Move best = deliberation.score() == Score.WIN
                ? fastestWin(game, allowance).orElse(deliberation.best())
                : deliberation.best();
        return Assessment.of(Optional.of(best), game.mover(), deliberation.score());
    }

    /** Few stones are left, or the solver has a table of this board and so can answer without searching. */
    private boolean isWithinReach(Game game) {
        return game.position().stoneCount() <= MOST_STONES_TO_SOLVE
                || solver.winner(game.position(), Budget.nodes(0)).isPresent();
    }

    /** Any winning move wins, but a learner expects the engine to take a win that is in plain sight. */
    private Optional<Move> fastestWin(Game game, Allowance allowance) {
        Duration time = Collections.min(List.of(allowance.timeLeft().dividedBy(4), LONGEST_HURRY));
        return solver.bestMove(game, Budget.time(time));
    }
}
