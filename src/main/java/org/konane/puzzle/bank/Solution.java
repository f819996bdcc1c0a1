package org.konane.puzzle.bank;

import java.util.List;
import org.konane.rules.Colour;
import org.konane.rules.Game;
import org.konane.rules.Jump;
import org.konane.rules.Position;
import org.konane.rules.SafeMoves;
import org.konane.solver.values.Parts;

/** A puzzle's main line: the fastest win against the longest defence, ties going to the first by notation. */
public record Solution(Position position, Jump lastMove, List<Jump> line) {
    /** From a game that stands at the puzzle, and the same game played out. */
    public static Solution of(Game start, Game end) {
        List<Jump> line =
                end.moves().stream().skip(start.plies()).map(Jump.class::cast).toList();
        return new Solution(start.position(), (Jump) start.lastMove().orElseThrow(), line);
    }

    public Jump key() {
        return line.get(0);
    }

    public Colour side() {
        return position.mover();
    }

    /** The legal moves but the key, all of which lose. */
    public List<Jump> others() {
        return position.jumps().stream().filter(jump -> !jump.equals(key())).toList();
    }

    /** The position after that many plies of the line. */
    public Position after(int plies) {
        Position reached = position;
        for (Jump jump : line.subList(0, plies)) {
            reached = reached.play(jump);
        }
        return reached;
    }

    /** The opponent's jumps, were it their turn now, that the key takes away. */
    public List<Jump> blocked() {
        List<Jump> left = after(1).jumps();
        return position.withMover(side().opponent()).jumps().stream()
                .filter(jump -> !left.contains(jump))
                .toList();
    }

    /** The solver's safe moves once this jump is made. */
    public List<Jump> safeAfter(Jump jump) {
        return SafeMoves.of(position.play(jump), side());
    }

    /** The safe moves of other stones that could be played now, and are still there after the key. */
    public List<Jump> saved() {
        List<Jump> later = safeAfter(key());
        return SafeMoves.of(position, side()).stream().filter(later::contains).toList();
    }

    /** Whether the opponent could at once take the stone that makes this jump. */
    public boolean exposes(Jump jump) {
        return position.play(jump).jumps().stream()
                .anyMatch(reply -> reply.captures().contains(jump.to()));
    }

    /** The separate parts in which the solver has a jump to choose. */
    public List<Position> openParts() {
        return Parts.of(position).stream()
                .filter(part -> !part.jumps().isEmpty())
                .toList();
    }
}
