package org.konane.lesson.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.konane.content.Yaml;
import org.konane.rules.Game;
import org.konane.rules.Move;

/** Make one move, or lift, that meets a goal. */
public record MakeMove(Goal goal, Replies replies) implements Exercise {
    static MakeMove read(StepFields step) {
        Game game = step.game();
        Optional<Yaml> written = step.fields().find("goal");
        Goal goal = written.map(yaml -> yaml.read(fields -> Goal.read(fields, game)))
                .orElseGet(() -> new Goal(game));
        Yaml place = written.orElseGet(() -> step.fields().get("board"));

        List<Move> solutions = new ArrayList<>(goal.candidates());
        if (goal.mustWin()) {
            step.prover().ifPresent(prover -> solutions.retainAll(prover.winningMoves(game, place)));
        }
        if (solutions.isEmpty()) {
            throw place.fault("no legal move meets this goal");
        }
        boolean solutionsAreKnown = !goal.mustWin() || step.prover().isPresent();
        return new MakeMove(goal, Replies.read(step, (tried, key) -> {
            key.as(game::playAll);
            if (solutionsAreKnown && solutions.contains(tried)) {
                throw key.fault(tried + " meets the goal, so it is not wrong");
            }
        }));
    }
}
