package org.konane.play.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.konane.rules.InvalidInputException.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.konane.rules.Colour;
import org.konane.rules.InvalidInputException;
import org.konane.rules.Position;
import org.konane.rules.Size;

/** Reads a position in our notation, or drawn as a grid in the ways that people and other programs draw one. */
public final class BoardFile {
    /** A single lua and its side, {@code b w}, would also be a row of a grid, so one row needs two lua here. */
    private static final Pattern NOTATION = Pattern.compile(
            "(?:position *: *)?\"?([bw.]{2,}+ +[bw]|[bw.]++/[^\\s\"]++ +[bw])\"?(?:\t.*| +#.*|[,;]*)",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern ROWS_ONLY = Pattern.compile("[bw.]++/[bw./]++", Pattern.CASE_INSENSITIVE);
    private static final Pattern ONE_LUA = Pattern.compile("[bw.] [bw]");

    private BoardFile() {}

    /** The position, or an {@link InvalidInputException} that names the line or lua at fault. */
    public static Position read(String text) {
        List<Line> lines = Line.allOf(text);
        if (lines.size() == 1 && ONE_LUA.matcher(lines.get(0).text()).matches()) {
            return Position.parse(lines.get(0).text());
        }
        Map<Boolean, List<Line>> byNotation = lines.stream()
                .collect(Collectors.partitioningBy(
                        line -> NOTATION.matcher(line.text()).matches()));
        List<Line> others = requireNonNull(byNotation.get(false));
        Headers headers = new Headers(others);
        Optional<Position> written = only(requireNonNull(byNotation.get(true))).map(line -> written(line, headers));
        Colour mover = written.map(Position::mover).or(headers::mover).orElse(Colour.BLACK);
        Optional<Position> drawn = Grid.in(others).map(grid -> grid.position(mover));
        if (written.isPresent() && drawn.isPresent() && !written.equals(drawn)) {
            throw new InvalidInputException("the notation and the grid show different boards: keep one");
        }
        Position position =
                written.or(() -> drawn).or(() -> rowsOnly(others, mover)).orElseThrow(() -> noBoard(lines));
        headers.checkSize(position.size());
        return position;
    }

    /** A grid with coordinates and the side to move, which {@link #read} reads back. */
    public static List<String> diagram(Position position) {
        Size size = position.size();
        List<String> lines = new ArrayList<>();
        String[] rows = position.rows().split("/", -1);
        for (int index = 0; index < rows.length; index++) {
            lines.add(String.format(Locale.ROOT, "%2d  %s", rows.length - index, spaced(rows[index].chars())));
        }
        lines.add("    " + spaced(IntStream.range('a', 'a' + size.width())));
        lines.add(GameFile.name(position.mover()) + " to move");
        return lines;
    }

    private static String spaced(IntStream letters) {
        return letters.mapToObj(Character::toString).collect(joining(" "));
    }

    private static Optional<Line> only(List<Line> positions) {
        if (positions.size() > 1) {
            throw positions.get(1).fault("this is a second position: keep one");
        }
        return positions.stream().findFirst();
    }

    private static Position written(Line line, Headers headers) {
        Position position =
                line.read(() -> Position.parse(NOTATION.matcher(line.text()).replaceFirst("$1")));
        if (headers.mover().filter(mover -> mover != position.mover()).isPresent()) {
            throw line.fault("this has " + position.mover() + " to move, but another line says otherwise");
        }
        return position;
    }

    private static Optional<Position> rowsOnly(List<Line> lines, Colour mover) {
        return only(lines.stream()
                        .filter(line -> ROWS_ONLY.matcher(line.text()).matches())
                        .toList())
                .map(line -> line.read(() -> Position.parse(line.text() + " " + mover.symbol())));
    }

    private static InvalidInputException noBoard(List<Line> lines) {
        return lines.stream()
                .filter(line -> !line.isComment())
                .findFirst()
                .map(line -> line.fault(quote(line.text()) + " is not a board, and none follows: write rows of b, w"
                        + " and dots, or a position like ..bw/wbwb b"))
                .orElseGet(() -> new InvalidInputException("there is no board in it"));
    }
}
