package org.konane.puzzle.bank;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.konane.content.Names;
import org.konane.rules.Jump;
import org.konane.rules.Position;
import org.konane.rules.SafeMoves;
import org.konane.rules.Size;

/** An idea behind a puzzle's key move. The most telling come first; each is defined in {@link #fits}. */
public enum Theme {
    STOP_SHORT('s', "stopping-short", "kāholo"),
    KAHOLO('k', "many-jumps", "kāholo"),
    KUI('u', "striking-back", "kuʻi"),
    SACRIFICE('x', "sacrifice", "ʻai"),
    BLOCK('b', "blocking", "make"),
    SAFE_MOVE('f', "safe-moves", "lele"),
    SAVE_FOR_LATER('v', "safe-moves", "hope"),
    TAKE_LESS('t', "moves-not-stones", "ʻai"),
    EDGE_OR_CORNER('e', "edges-and-corners", "kihi"),
    SEPARATE_PARTS('p', "adding-parts", "papamū"),
    LAST_MOVE('l', "how-a-game-ends", "lanakila"),
    COUNTING('c', "counting-moves", "lele"),
    READING_AHEAD('r', "reading-ahead", "akamai");

    /** These are about what the key leaves for later, which is nothing in a win in 1. */
    private static final Set<Theme> FOR_LATER =
            EnumSet.of(SACRIFICE, SAFE_MOVE, SAVE_FOR_LATER, EDGE_OR_CORNER, COUNTING, READING_AHEAD);

    private final char letter;
    private final String lesson;
    private final String word;

    Theme(char letter, String lesson, String word) {
        this.letter = letter;
        this.lesson = lesson;
        this.word = word;
    }

    static List<Theme> of(Solution solution) {
        return Arrays.stream(values())
                .filter(theme -> solution.line().size() > 1 || !FOR_LATER.contains(theme))
                .filter(theme -> theme.fits(solution))
                .toList();
    }

    /** Stands for it in the bank's files. */
    char letter() {
        return letter;
    }

    /** The id of the lesson that teaches it. */
    public String lesson() {
        return lesson;
    }

    /** A glossary headword that goes with it. */
    public String word() {
        return word;
    }

    private boolean fits(Solution solution) {
        Position position = solution.position();
        Jump key = solution.key();
        return switch (this) {
            case STOP_SHORT -> position.stopsShort(key);
            case KAHOLO -> key.hops() > 1;
            case KUI -> key.strikesBackAt(solution.lastMove());
            case SACRIFICE ->
                solution.line().get(1).captures().contains(key.to())
                        && !solution.others().stream().allMatch(solution::exposes);
            case BLOCK ->
                solution.blocked().size() > 1
                        && keyIsBestBy(
                                solution, jump -> -position.play(jump).jumps().size());
            case SAFE_MOVE ->
                keyIsBestBy(solution, jump -> solution.safeAfter(jump).size());
            case SAVE_FOR_LATER ->
                !SafeMoves.of(position, solution.side()).contains(key)
                        && solution.saved().stream().anyMatch(solution.line()::contains);
            case TAKE_LESS ->
                solution.others().stream()
                        .anyMatch(other ->
                                other.hops() > key.hops() && !other.from().equals(key.from()));
            case EDGE_OR_CORNER -> takesShelter(position.size(), key) && !solution.exposes(key);
            case SEPARATE_PARTS -> solution.openParts().size() > 1;
            case LAST_MOVE ->
                solution.line().size() == 1
                        || Counting.jumps(solution.after(solution.line().size()), solution.side()) == 0;
            case COUNTING -> keyIsBestBy(solution, jump -> Counting.after(position, jump));
            case READING_AHEAD ->
                solution.others().stream()
                                .allMatch(other -> Counting.after(position, other) >= Counting.after(position, key))
                        && !Counting.best(position).contains(key);
        };
    }

    private static boolean keyIsBestBy(Solution solution, ToIntFunction<Jump> score) {
        int ofKey = score.applyAsInt(solution.key());
        return solution.others().stream().allMatch(other -> score.applyAsInt(other) < ofKey);
    }

    /** Fewer lines run through an edge than the middle, and none through a corner. */
    private static boolean takesShelter(Size size, Jump jump) {
        return size.isCorner(jump.to()) || (size.isEdge(jump.to()) && !size.isEdge(jump.from()));
    }

    @Override
    public String toString() {
        return Names.of(this);
    }
}
