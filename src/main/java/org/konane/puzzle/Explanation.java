package org.konane.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.konane.puzzle.bank.Counting;
import org.konane.puzzle.bank.Puzzle;
import org.konane.puzzle.bank.Solution;
import org.konane.puzzle.bank.Theme;
import org.konane.rules.Game;
import org.konane.rules.Jump;
import org.konane.rules.Position;
import org.konane.solver.Budget;
import org.konane.solver.Challenge;
import org.konane.solver.Solver;

/**
 * Why the key wins and a tempting move fails, as facts that the solver has proved about this very position.
 *
 * @param win the main line, as a game from the opponent's last move
 * @param failure the tempting move and best play after it, likewise
 */
public record Explanation(Game win, Game failure, List<Sentence> whyItWins, List<Sentence> whyItFails) {
    private static final int MOST_THEMES = 2;

    /** A message's name and what fills it. The opponent's name is to be put in front of these values. */
    public record Sentence(String name, List<Object> values) {
        Sentence(String name, Object... values) {
            this(name, List.of(values));
        }
    }

    /** The tempting move is the learner's own wrong one, if given. Empty if the budget ends. */
    public static Optional<Explanation> of(Puzzle puzzle, Optional<Jump> tried, Solver solver, Budget budget) {
        Game start = puzzle.start();
        return Challenge.playedOut(solver, start, budget).flatMap(win -> {
            Solution solution = Solution.of(start, win);
            Jump tempting = tried.orElseGet(() -> mostTempting(solution));
            return Challenge.playedOut(solver, start.play(tempting), budget)
                    .map(failure -> new Explanation(
                            win,
                            failure,
                            whyItWins(puzzle, solution),
                            List.of(
                                    tried.isPresent() ? move("tried", tempting) : lure(solution, tempting),
                                    refutation(Solution.of(start, failure).line()))));
        });
    }

    /** Children go for the most stones first, and then for the best count. */
    private static Jump mostTempting(Solution solution) {
        return Collections.max(
                solution.others(),
                Comparator.comparingInt(Jump::hops)
                        .thenComparingInt(jump -> Counting.after(solution.position(), jump)));
    }

    private static List<Sentence> whyItWins(Puzzle puzzle, Solution solution) {
        List<Sentence> sentences = new ArrayList<>(List.of(move("key", solution.key())));
        puzzle.themes().stream()
                .filter(theme -> theme != Theme.LAST_MOVE || puzzle.winIn() > 1)
                .limit(MOST_THEMES)
                .forEach(theme -> sentences.add(new Sentence(theme.toString(), factsOf(theme, solution))));
        sentences.add(new Sentence("replies", solution.after(1).jumps().size()));
        return sentences;
    }

    private static List<Object> factsOf(Theme theme, Solution solution) {
        Jump key = solution.key();
        Position after = solution.after(1);
        return switch (theme) {
            case STOP_SHORT -> List.of(key.to(), key.extended().to());
            case KAHOLO -> List.of(key.hops());
            case KUI -> List.of(solution.lastMove().to());
            case SACRIFICE -> List.of(key.to());
            case BLOCK -> List.of(solution.blocked().size());
            case SAFE_MOVE -> ends(solution.safeAfter(key).get(0));
            case SAVE_FOR_LATER -> ends(solution.saved().get(0));
            case EDGE_OR_CORNER -> List.of(key.to(), after.size().isCorner(key.to()) ? 1 : 0);
            case SEPARATE_PARTS -> List.of(solution.openParts().size());
            case COUNTING ->
                List.of(Counting.jumps(after, solution.side()), after.jumps().size());
            case TAKE_LESS, LAST_MOVE, READING_AHEAD -> List.of();
        };
    }

    private static Sentence lure(Solution solution, Jump tempting) {
        Position position = solution.position();
        if (tempting.hops() > solution.key().hops()) {
            return new Sentence("lure.stones", tempting.from(), tempting.to(), tempting.hops());
        }
        boolean countsBetter = Counting.after(position, tempting) > Counting.after(position, solution.key());
        return move(countsBetter ? "lure.count" : "lure.other", tempting);
    }

    private static Sentence refutation(List<Jump> line) {
        Jump answer = line.get(1);
        return new Sentence("refuted", answer.from(), answer.to(), line.size() / 2 - 1);
    }

    private static Sentence move(String name, Jump jump) {
        return new Sentence(name, ends(jump));
    }

    private static List<Object> ends(Jump jump) {
        return List.of(jump.from(), jump.to());
    }
}
