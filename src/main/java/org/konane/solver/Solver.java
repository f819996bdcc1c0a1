package org.konane.solver;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.konane.rules.Colour;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.rules.Position;
import org.konane.rules.Size;
import org.konane.solver.search.Meter;
import org.konane.solver.search.Milestones;
import org.konane.solver.search.Search;
import org.konane.solver.table.TableShelf;

/**
 * Perfect play on any board: the winner hurries and the loser delays. An empty answer means that the budget ended or
 * the thread was interrupted; nothing is ever guessed. It is safe to share between threads, and searches on the
 * caller's.
 */
public final class Solver {
    /** The most that each of a call's two memos grows to, unless {@link #withMemory} says otherwise. */
    private static final long MEMO_BYTES = 32L << 20;

    private final TableShelf shelf;
    private final long memoBytes;

    /** Searches, with no tables. It is cheap to make. */
    public Solver() {
        this(new TableShelf(null));
    }

    Solver(TableShelf shelf) {
        this(shelf, MEMO_BYTES);
    }

    private Solver(TableShelf shelf, long memoBytes) {
        this.shelf = shelf;
        this.memoBytes = memoBytes;
    }

    /**
     * Also uses the tables saved in a folder, which need not exist. It returns once it has read them through to check
     * them; a damaged file is named in a warning and ignored.
     */
    public static Solver withTables(Path folder, Consumer<String> warnings) {
        TableShelf shelf = new TableShelf(null);
        shelf.load(folder, warnings);
        return new Solver(shelf);
    }

    /**
     * For a server: returns at once. One daemon thread checks the folder's tables, and builds a distance table for each
     * board of up to 25 lua when it is first asked about, in at most 115 MiB altogether. The search answers meanwhile.
     */
    public static Solver withBackgroundTables(Path folder, Consumer<String> warnings) {
        Executor background = backgroundThread();
        TableShelf shelf = new TableShelf(background);
        background.execute(() -> shelf.load(folder, warnings));
        return new Solver(shelf);
    }

    /** The thread ends when it is idle, so there is nothing to close. */
    private static Executor backgroundThread() {
        return new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(work, "solver-tables");
            thread.setDaemon(true);
            return thread;
        });
    }

    /** The same solver and tables, with this much heap for each of a call's two memos. Long proofs want more. */
    public Solver withMemory(long bytes) {
        return new Solver(shelf, bytes);
    }

    public Optional<Colour> winner(Position position, Budget budget) {
        return winner(Game.from(position), budget);
    }

    public Optional<Colour> winner(Game game, Budget budget) {
        return ask(game, budget, inquiry -> inquiry.winner(game));
    }

    /** The plies left: 0 where the mover is stuck, odd where the mover wins. */
    public OptionalInt plies(Position position, Budget budget) {
        Game game = Game.from(position);
        return ask(game, budget, inquiry -> inquiry.plies(game))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    /** One for each legal move, lifts included, sorted by notation. */
    public Optional<List<Verdict>> verdicts(Game game, Budget budget) {
        return ask(game, budget, inquiry -> inquiry.verdicts(game));
    }

    /** The fastest win or the longest defence, the first by notation among equals. Empty too if the game is over. */
    public Optional<Move> bestMove(Game game, Budget budget) {
        return ask(game, budget, inquiry -> inquiry.bestMove(game)).flatMap(Function.identity());
    }

    /** Every move that keeps the win, sorted by notation. Much cheaper than {@link #verdicts}. */
    public Optional<List<Move>> winningMoves(Game game, Budget budget) {
        return ask(game, budget, inquiry -> inquiry.winningMoves(game));
    }

    private <T> Optional<T> ask(Game game, Budget budget, Function<Inquiry, T> question) {
        Size size = game.position().size();
        Search search =
                new Search(size, shelf.tableFor(size).orElse(null), budget.start(), memoBytes, Milestones.IGNORED);
        try {
            return Optional.of(question.apply(new Inquiry(search)));
        } catch (Meter.Spent spent) {
            return Optional.empty();
        }
    }
}
