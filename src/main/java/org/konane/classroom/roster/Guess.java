package org.konane.classroom.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the names in rows that have no headings, by what the cells look like. */
final class Guess {
    private static final Pattern NAME = Pattern.compile("(?=.*\\p{L})[^\\d@]+(?: \\d{1,3})?");
    private static final int COLUMNS_OFFERED = 3;
    private static final int ROWS_SAMPLED = 60;

    private Guess() {}

    static Plan plan(List<Row> all, boolean typed) {
        List<Row> rows = all.stream()
                .filter(row -> !Sieve.isTitle(row))
                .limit(ROWS_SAMPLED)
                .toList();
        List<Integer> named = nameColumns(rows);
        if (named.isEmpty()) {
            return new Plan(List.of(), false);
        }
        List<Integer> varied =
                named.stream().filter(column -> isVaried(rows, column)).toList();
        List<Integer> columns = varied.isEmpty() ? named : varied;
        int first = named.get(0);
        boolean wholeNames = columns.stream()
                .allMatch(column ->
                        most(filled(rows, column), row -> row.name(column).contains(" ")));
        if (rows.size() == 1 && columns.size() > 2) {
            return new Plan(withColumns(Layout.everyCell(), columns), wholeNames || columns.size() > COLUMNS_OFFERED);
        }
        if (typed && (named.contains(first + 1) || hasSuffixes(rows, first + 1))) {
            boolean alone = varied.stream().allMatch(column -> column <= first + 1 || hasSuffixes(rows, first + 1));
            List<Layout> layouts = withColumns(Layout.splitAtComma(first), List.of(first, first + 1));
            layouts.add(Layout.everyCell());
            return new Plan(layouts, alone && (!wholeNames || hasSuffixes(rows, first + 1)));
        }
        if (columns.size() == 1) {
            return new Plan(List.of(Layout.wholeName(columns.get(0)), Layout.familyFirst(columns.get(0))), true);
        }
        List<Layout> layouts = withColumns(Layout.twoColumns(columns.get(0), columns.get(1)), columns);
        layouts.add(Layout.everyCell());
        return new Plan(layouts, false);
    }

    static List<Integer> nameColumns(List<Row> all) {
        List<Row> rows = all.subList(0, Math.min(all.size(), ROWS_SAMPLED));
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return IntStream.range(0, width)
                .filter(column -> {
                    List<Row> filled = filled(rows, column);
                    long names = filled.stream()
                            .filter(row -> looksLikeName(row.name(column)))
                            .count();
                    return names > 0 && 2 * names >= filled.size();
                })
                .boxed()
                .toList();
    }

    static boolean looksLikeName(String text) {
        return NAME.matcher(text).matches() && !Person.isSuffix(text) && !Sieve.isLabel(text);
    }

    static boolean most(List<Row> rows, Predicate<Row> test) {
        return 2 * rows.stream().filter(test).count() > rows.size();
    }

    private static List<Layout> withColumns(Layout likeliest, List<Integer> all) {
        List<Integer> columns = all.subList(0, Math.min(all.size(), COLUMNS_OFFERED));
        List<Layout> layouts = new ArrayList<>(List.of(likeliest));
        for (int given : columns) {
            columns.stream()
                    .filter(family -> family != given)
                    .forEach(family -> layouts.add(Layout.twoColumns(given, family)));
        }
        columns.forEach(column -> layouts.add(Layout.wholeName(column)));
        return layouts;
    }

    private static boolean hasSuffixes(List<Row> rows, int column) {
        return rows.stream().anyMatch(row -> Person.isSuffix(row.cell(column)));
    }

    /** A column of a few values, over and over, holds something like a teacher or a house. */
    private static boolean isVaried(List<Row> rows, int column) {
        List<Row> filled = filled(rows, column);
        return 2 * filled.stream().map(row -> row.name(column)).distinct().count() > filled.size();
    }

    private static List<Row> filled(List<Row> rows, int column) {
        return rows.stream().filter(row -> !row.cell(column).isEmpty()).toList();
    }
}
