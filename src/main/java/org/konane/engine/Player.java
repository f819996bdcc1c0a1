package org.konane.engine;

import java.time.Duration;
import java.util.List;
import java.util.random.RandomGenerator;
import org.konane.rules.Game;
import org.konane.rules.Move;

/** One side of a {@link Match}. It is asked only for jumps, and only while it has one. */
public interface Player extends AutoCloseable {
    Move move(Game game, RandomGenerator random);

    @Override
    default void close() {}

    static Player of(Engine engine, Level level, Duration limit) {
        return (game, random) -> engine.choose(game, level, limit, random).orElseThrow();
    }

    static Player atRandom() {
        return (game, random) -> {
            List<Move> moves = game.legalMoves();
            return moves.get(random.nextInt(moves.size()));
        };
    }
}
