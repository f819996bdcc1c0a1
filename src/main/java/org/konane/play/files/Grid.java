package org.konane.play.files;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.konane.rules.InvalidInputException.quote;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.konane.rules.Colour;
import org.konane.rules.InvalidInputException;
import org.konane.rules.Lua;
import org.konane.rules.Position;
import org.konane.rules.Size;

/** The rows of a drawn board, top first, whichever way their coordinates run. It refuses whatever may hide a row. */
final class Grid {
    private static final Pattern RULED_LINE = Pattern.compile("[-=+|:\\s\\u2500-\\u257F]++");

    private final List<Row> rows;
    private final int width;

    private Grid(List<Row> rows) {
        this.rows = rows;
        this.width = commonestWidth(rows);
    }

    /** Empty if no line is a row. */
    static Optional<Grid> in(List<Line> lines) {
        List<Line> content = lines.stream().filter(line -> !line.isComment()).toList();
        List<Line> candidates =
                content.stream().filter(line -> columnsNamed(line) < 2).toList();
        List<Row> rows = rowsIn(candidates, true);
        if (rows.stream().noneMatch(row -> row.label().equals(OptionalInt.of(1)))) {
            rows = rowsIn(candidates, false);
        }
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        boolean listed = rows.stream().allMatch(Row::isListItem);
        Grid grid = new Grid(listed ? rows.stream().map(Row::withoutFirstCell).toList() : rows);
        grid.checkWidths();
        grid.checkOtherLines(content);
        if (rows.stream().anyMatch(row -> row.label().isPresent())) {
            grid.checkLabels();
        } else {
            grid.checkSpacing(lines);
        }
        return Optional.of(grid);
    }

    Position position(Colour mover) {
        Size size = rows.get(0).line().read(() -> new Size(width, rows.size()));
        Alphabet alphabet = Alphabet.of(rows);
        Map<Lua, Colour> stones = new HashMap<>();
        String cells = rows.stream().map(Row::cells).collect(joining());
        for (Lua lua : size.lua()) {
            alphabet.stone(cells.charAt(size.indexOf(lua))).ifPresent(colour -> stones.put(lua, colour));
        }
        return Position.of(size, stones, mover);
    }

    private static List<Row> rowsIn(List<Line> lines, boolean lettered) {
        return lines.stream().flatMap(line -> Row.of(line, lettered).stream()).toList();
    }

    /** So that the row named as ragged is the odd one out, even if it is the first. */
    private static int commonestWidth(List<Row> rows) {
        Map<Integer, Long> counts = rows.stream()
                .collect(Collectors.groupingBy(row -> row.cells().length(), LinkedHashMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** How many columns the line names, as a b c, 0 1 2 or 1 2 3, forwards or backwards; 0 for any other line. */
    private static int columnsNamed(Line line) {
        String bare = Row.bare(line.text());
        List<StringBuilder> ways = Stream.generate(StringBuilder::new).limit(6).toList();
        for (int count = 1; count <= Math.min(bare.length(), Size.LONGEST_SIDE); count++) {
            List<String> names =
                    List.of(Character.toString('a' + count - 1), Integer.toString(count), Integer.toString(count - 1));
            for (int way = 0; way < names.size(); way++) {
                if (bare.contentEquals(ways.get(2 * way).append(names.get(way)))
                        || bare.contentEquals(ways.get(2 * way + 1).insert(0, names.get(way)))) {
                    return count;
                }
            }
        }
        return 0;
    }

    private void checkWidths() {
        for (Row row : rows) {
            if (row.hasBlankCell()) {
                throw row.line().fault("a cell is blank: mark each empty lua with a dot");
            }
            if (row.cells().length() != width) {
                throw row.line().fault("this row has " + row.cells().length() + " lua, but others have " + width);
            }
        }
    }

    private void checkOtherLines(List<Line> lines) {
        Set<Line> rowLines = rows.stream().map(Row::line).collect(toSet());
        int first = rows.get(0).line().number();
        int last = rows.get(rows.size() - 1).line().number();
        for (Line line : lines) {
            if (rowLines.contains(line)) {
                continue;
            }
            int columns = columnsNamed(line);
            if (columns > 2 && columns != width) {
                throw line.fault("this names " + columns + " columns, but the rows have " + width + " lua");
            }
            boolean among = line.number() > first && line.number() < last;
            boolean ruled =
                    RULED_LINE.matcher(line.text()).matches() && !line.text().contains("- -");
            if (columns == 0 && !ruled && (among || looksLikeARow(line))) {
                throw notARow(line);
            }
        }
    }

    /** A first or last row with a slip in it must not pass for a header. */
    private boolean looksLikeARow(Line line) {
        String bare = Row.bare(line.text()).replaceAll("^[0-9]{1,2}(?=.)|(?<=.)[0-9]{1,2}$", "");
        long known =
                bare.chars().filter(symbol -> Row.SYMBOLS.indexOf(symbol) >= 0).count();
        boolean spacedOut = line.text().length() >= 2 * bare.length() - 1 && width > 2;
        boolean mostlyLua = 2 * known > bare.length();
        boolean rowAndARemark = width > 3 && bare.matches("[" + Row.SYMBOLS + "]{" + width + "}.*");
        boolean asWide = Math.abs(bare.length() - width) <= 1;
        return rowAndARemark || (asWide ? mostlyLua || spacedOut : mostlyLua && spacedOut);
    }

    private static InvalidInputException notARow(Line line) {
        return line.fault(quote(line.text()) + " is not a row of lua: use b or x for black, w or o for white, and a dot"
                + " for an empty lua");
    }

    private void checkLabels() {
        boolean rising = rows.get(0).label().orElse(0) <= 1
                && rows.get(rows.size() - 1).label().orElse(0) != 0;
        Row lowest = rows.get(rising ? 0 : rows.size() - 1);
        int start = Math.min(1, lowest.label().orElse(1));
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(rising ? index : rows.size() - 1 - index);
            if (!row.label().equals(OptionalInt.of(start + index))) {
                throw row.line().fault("the rows’ coordinates do not run on here: is a row missing?");
            }
        }
    }

    /** Rows may be double-spaced or ruled, but a single break is where one board ends and another begins. */
    private void checkSpacing(List<Line> lines) {
        Set<Integer> filled = lines.stream().map(Line::number).collect(toSet());
        List<Line> afterBlank = rows.stream()
                .skip(1)
                .map(Row::line)
                .filter(line -> !filled.contains(line.number() - 1))
                .toList();
        if (!afterBlank.isEmpty() && afterBlank.size() < rows.size() - 1) {
            throw afterBlank.get(0).fault("a blank line comes before this row: remove it, or keep only one board");
        }
    }
}
