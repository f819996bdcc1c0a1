package org.konane.puzzle.bank;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.TreeMap;
import org.konane.rules.Colour;
import org.konane.rules.Jump;
import org.konane.rules.Position;

/** The count of moves, by which a player who does not read ahead judges a position. */
public final class Counting {
    private Counting() {}

    /** How many jumps this side would have if it were to move. */
    public static int jumps(Position position, Colour side) {
        return position.withMover(side).jumps().size();
    }

    /** The mover's jumps less the opponent's, once this one is made. */
    public static int after(Position position, Jump jump) {
        Position next = position.play(jump);
        return jumps(next, position.mover()) - next.jumps().size();
    }

    /** Every jump that leaves the best count. */
    static List<Jump> best(Position position) {
        TreeMap<Integer, List<Jump>> byCount =
                position.jumps().stream().collect(groupingBy(jump -> after(position, jump), TreeMap::new, toList()));
        return byCount.isEmpty() ? List.of() : byCount.lastEntry().getValue();
    }
}
