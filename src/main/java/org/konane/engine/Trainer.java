package org.konane.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.rules.Opening;
import org.konane.rules.Size;

/** Fits the evaluation by self-play, with temporal-difference learning. The same seed gives the same weights. */
public final class Trainer {
    private static final int GAMES_A_ROUND = 4000;
    private static final List<Size> SIZES =
            List.of(new Size(8, 8), new Size(8, 8), new Size(8, 8), new Size(8, 8), new Size(7, 8), new Size(6, 6));
    private static final int MOST_RANDOM_FIRST_MOVES = 10;
    private static final double RANDOM_MOVE_SHARE = 0.08;
    /** How much of a position's target comes from later in its game, rather than from its own search. */
    private static final double HINDSIGHT = 0.7;

    /** The pace of learning falls evenly from 1 to this. */
    private static final float LAST_PACE = 0.1f;

    private final Model model = new Model();
    private final SplittableRandom random;

    private record Step(Model.Features features, int score, boolean playedBest) {}

    public Trainer(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Plays that many games, looking {@code depth} plies ahead, and writes the weights. */
    public void write(Path file, int games, int depth, Consumer<String> progress) {
        Packed.write(file, () -> train(games, depth, progress).toBytes());
    }

    Weights train(int games, int depth, Consumer<String> progress) {
        for (int played = 0; played < games; played += GAMES_A_ROUND) {
            Weights weights = model.rounded();
            Memory memory = new Memory(14);
            float pace = 1 - (1 - LAST_PACE) * played / games;
            int round = Math.min(GAMES_A_ROUND, games - played);
            double errors = 0;
            for (int game = 0; game < round; game++) {
                errors += learn(play(weights, memory, depth), pace);
            }
            progress.accept(String.format(Locale.ROOT, "%d games, mean error %.4f", played + round, errors / round));
        }
        return model.rounded();
    }

    private List<Step> play(Weights weights, Memory memory, int depth) {
        Game game = Game.start(
                SIZES.get(random.nextInt(SIZES.size())), random.nextInt(4) == 0 ? Opening.ANY : Opening.PIKO);
        while (game.isLifting()) {
            List<Move> lifts = game.legalMoves();
            game = game.play(lifts.get(random.nextInt(lifts.size())));
        }
        SmallBoard board = new SmallBoard(game.position(), weights);
        LargeBoard shadow = new LargeBoard(game.position(), weights);
        Search search = new Search(memory, Allowance.ofNodes(Long.MAX_VALUE));
        int randomFirstMoves = random.nextInt(MOST_RANDOM_FIRST_MOVES);
        List<Step> steps = new ArrayList<>();
        int[] moves = new int[2 * Long.SIZE];
        for (int count = board.moves(moves, 0); count > 0; count = board.moves(moves, 0)) {
            int best = Score.LOSS;
            int bestMove = moves[0];
            for (int i = 0; i < count && best < Score.WIN; i++) {
                board.toggle(moves[i]);
                int score = -search.score(board, depth - 1, Score.LOSS, -best);
                board.toggle(moves[i]);
                if (score > best) {
                    best = score;
                    bestMove = moves[i];
                }
            }
            boolean explores = steps.size() < randomFirstMoves || random.nextDouble() < RANDOM_MOVE_SHARE;
            int move = explores ? moves[random.nextInt(count)] : bestMove;
            steps.add(new Step(model.featuresOf(shadow), best, move == bestMove));
            board.toggle(move);
            shadow.toggle(LargeBoard.fromSmall(move));
        }
        return steps;
    }

    /** What followed a random move says nothing about the position before it. */
    private double learn(List<Step> steps, float pace) {
        double target = 0;
        double errors = 0;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            double hindsight = step.playedBest && !Score.isProven(step.score) ? HINDSIGHT : 0;
            target = hindsight * (1 - target) + (1 - hindsight) * Score.chance(step.score);
            errors += Math.abs(model.learn(step.features, target, pace));
        }
        return errors / Math.max(1, steps.size());
    }
}
