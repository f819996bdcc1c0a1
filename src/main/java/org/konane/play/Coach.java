package org.konane.play;

import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import org.konane.engine.Engine;
import org.konane.rules.Game;
import org.konane.rules.Jump;
import org.konane.rules.Move;
import org.springframework.stereotype.Service;

/** Advice during a game. It warns only on proof, never on an estimate. */
@Service
public class Coach {
    /** The moves that have a name of their own. */
    public enum Feat {
        KAHOLO,
        KUI
    }

    private final Engine engine;

    Coach(Engine engine) {
        this.engine = engine;
    }

    /** What the game's last move was; one move can be both. */
    public static Set<Feat> featsOfLastMove(Game game) {
        Set<Feat> feats = EnumSet.noneOf(Feat.class);
        if (game.lastMove().orElse(null) instanceof Jump jump) {
            if (jump.hops() > 1) {
                feats.add(Feat.KAHOLO);
            }
            if (game.rewoundTo(game.plies() - 1).lastMove().orElse(null) instanceof Jump before
                    && jump.strikesBackAt(before)) {
                feats.add(Feat.KUI);
            }
        }
        return feats;
    }

    public Advice advise(Game game, Duration limit) {
        return Advice.of(engine.assess(game, limit));
    }

    /** True only if the mover is proven to win now, and proven to lose after this move. */
    public boolean throwsAwayAWin(Game game, Move move, Duration limit) {
        Duration half = limit.dividedBy(2);
        return game.legalMoves().size() > 1
                && advise(game, half).isProvenFor(game.mover())
                && advise(game.play(move), half).isProvenFor(game.mover().opponent());
    }
}
