package org.konane.play.files;

import static org.konane.rules.InvalidInputException.quote;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.konane.rules.Colour;
import org.konane.rules.Size;

/** What the lines round a board say of it: who moves, and its size. Any other header is passed over. */
final class Headers {
    private static final String KEY = "^[#/\" ]*+(?:(?:next|current)(?:[ _-]?(?:player|move|turn|to move|to play))?"
            + "|(?:side |player )?to[ _-]?(?:move|play)|whose turn|who (?:moves|plays)|turn|side|mover)(?: is)?";

    /** Each finds the mover's name. Only the first is so sure of its key that it takes, and checks, any word. */
    private static final List<Pattern> MOVER = Stream.of(
                    KEY + "\"? *+[:=,;\t][ \t\"]*+(\\p{L}++)",
                    "(?:" + KEY + "|^(?:player|move|colou?r|first))\\W++(black|white|[bwxo])\\W*+$",
                    "^(black|white)$",
                    "\\b(black|white|[bwxo])(?:\\s++(?:is\\s++)?to\\s++(?:move|play)|['’]?s\\s++(?:turn|move))",
                    "\\b(black|white)\\s++(?:moves|plays|starts|goes|is next|next)(?: first| next)?\\W*+$")
            .map(Pattern::compile)
            .toList();

    private static final Pattern SWAPPED_KEY = Pattern.compile(
            "\\b(?:x(?: is|:| ?=) ?white|o(?: is|:| ?=) ?black|white(?: is|:| ?=) ?x|black(?: is|:| ?=) ?o)(?![\\w’'])");
    private static final Pattern SIZE =
            Pattern.compile("(?:board|size|board size)[ \t]*+[:=][ \t]*+([0-9]{1,4})(?: *+[x×] *+([0-9]{1,4}))?");

    private final List<Line> lines;
    private @Nullable Colour mover;

    Headers(List<Line> lines) {
        this.lines = lines;
        for (Line line : lines) {
            String text = line.text().toLowerCase(Locale.ROOT);
            if (SWAPPED_KEY.matcher(text).find()) {
                throw line.fault("x is always read as black and o as white: swap them, or write b and w");
            }
            for (Pattern pattern : MOVER) {
                Matcher found = pattern.matcher(text);
                while (found.find()) {
                    noteMover(line, found.group(1));
                }
            }
        }
    }

    Optional<Colour> mover() {
        return Optional.ofNullable(mover);
    }

    /** Catches a file that has lost rows. Programs differ on which side comes first, so either order will do. */
    void checkSize(Size size) {
        for (Line line : lines) {
            Matcher said = SIZE.matcher(line.text().toLowerCase(Locale.ROOT));
            if (said.matches()) {
                int first = Integer.parseInt(said.group(1));
                int second = said.group(2) == null ? first : Integer.parseInt(said.group(2));
                if (Math.min(first, second) != Math.min(size.width(), size.height())
                        || Math.max(first, second) != Math.max(size.width(), size.height())) {
                    throw line.fault("this says " + first + "x" + second + ", but the board is " + size);
                }
            }
        }
    }

    private void noteMover(Line line, String name) {
        Colour named = switch (name) {
            case "black", "b", "x" -> Colour.BLACK;
            case "white", "w", "o" -> Colour.WHITE;
            default -> throw line.fault("the side to move is Black or White, not " + quote(name));
        };
        if (mover != null && mover != named) {
            throw line.fault("both Black and White are said to be next: keep one");
        }
        mover = named;
    }
}
