package org.konane.play;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.konane.rules.Game;
import org.konane.rules.Move;
import org.konane.rules.Opening;
import org.konane.rules.Position;
import org.springframework.stereotype.Service;
import org.springframework.util.ConcurrentLruCache;

/** Works out reviews a slice at a time, so that they share the cores, and remembers the latest ones. */
@Service
public class Reviews {
    private static final Duration FOR_A_GAME = Duration.ofSeconds(10);
    private static final Duration MOST_FOR_A_PLY = Duration.ofMillis(400);
    private static final int REMEMBERED = 200;

    private record Key(Position start, Optional<Opening> opening, List<Move> moves) {}

    private final Coach coach;
    private final ConcurrentLruCache<Key, AtomicReference<@Nullable Review>> remembered =
            new ConcurrentLruCache<>(REMEMBERED, key -> new AtomicReference<>());

    Reviews(Coach coach) {
        this.coach = coach;
    }

    /** The game's review after about this much more work on it: call again until it is complete. */
    public Review advance(Game game, Duration slice) {
        AtomicReference<@Nullable Review> kept =
                remembered.get(new Key(game.rewoundTo(0).position(), game.opening(), game.moves()));
        Review review = Objects.requireNonNullElse(kept.get(), new Review(game, List.of()));
        Duration forAPly = Collections.min(List.of(MOST_FOR_A_PLY, FOR_A_GAME.dividedBy(game.plies() + 1L)));
        Deadline deadline = Deadline.after(slice);
        while (!review.isComplete()) {
            review = review.oneFurtherBack(position -> coach.advise(position, forAPly));
            // An interrupted search gives a hasty answer, which must not be kept.
            if (Thread.currentThread().isInterrupted()) {
                break;
            }
            kept.set(review);
            if (deadline.left().isZero()) {
                break;
            }
        }
        return review;
    }
}
