package org.konane.classroom.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.konane.rules.InvalidInputException;

/** The row of headings, and what it says about the rows under it. */
record Header(Row row, List<Heading> headings, List<Row> body) {
    private static final int ROWS_SEARCHED = 30;

    /** Somebody may be called this, so it takes a second heading to make a header. */
    private static final Set<String> ALSO_NAMES = Set.of("first", "last", "given", "child", "nom", "learner");

    /** Prefers a row that heads both parts of a name, since a title or a group's heading may read "Students". */
    static Optional<Header> find(List<Row> rows) {
        List<Header> found = IntStream.range(0, Math.min(rows.size(), ROWS_SEARCHED))
                .mapToObj(index -> new Header(
                        rows.get(index),
                        rows.get(index).cells().stream().map(Heading::of).toList(),
                        rows.subList(index + 1, rows.size())))
                .filter(Header::headsNames)
                .toList();
        return found.stream()
                .filter(header -> header.has(Heading.GIVEN) && header.has(Heading.FAMILY))
                .findFirst()
                .or(() -> found.stream()
                        .filter(header -> header.row.filled().size() > 1)
                        .findFirst())
                .or(() -> found.stream().findFirst());
    }

    List<Integer> columns(Heading heading) {
        return IntStream.range(0, headings.size())
                .filter(column -> headings.get(column) == heading)
                .boxed()
                .toList();
    }

    Plan plan(boolean typed) {
        Plan plan = namePlan(typed);
        List<Layout> layouts = new ArrayList<>(plan.layouts());
        if (!layouts.isEmpty()) {
            columns(Heading.PREFERRED)
                    .forEach(column -> layouts.add(layouts.get(0).preferring(column)));
        }
        return new Plan(layouts, plan.sure());
    }

    private Plan namePlan(boolean typed) {
        List<Integer> given = filled(Heading.GIVEN);
        List<Integer> family = filled(Heading.FAMILY);
        List<Integer> full = filled(Heading.FULL);
        if (!given.isEmpty() && !family.isEmpty()) {
            List<Layout> pairs = IntStream.range(0, Math.min(given.size(), family.size()))
                    .mapToObj(index -> Layout.twoColumns(given.get(index), family.get(index)))
                    .toList();
            return new Plan(pairs, pairs.size() == 1);
        }
        if (!full.isEmpty()) {
            int column = full.get(0);
            // Beside "Surname", a column headed "Name" may hold the given name alone; and the other way about.
            if (!family.isEmpty() && !repeats(column, family.get(0))) {
                return new Plan(List.of(Layout.twoColumns(column, family.get(0))), true);
            }
            if (!given.isEmpty() && !repeats(column, given.get(0))) {
                return new Plan(List.of(Layout.twoColumns(given.get(0), column)), true);
            }
            return row.filled().size() == 1 ? Guess.plan(body, typed) : wholeNames(full, typed);
        }
        if (!given.isEmpty()) {
            return new Plan(
                    given.stream().map(column -> Layout.twoColumns(column, -1)).toList(), given.size() == 1);
        }
        return family.isEmpty() ? new Plan(List.of(), false) : besideFamily(family.get(0));
    }

    private Plan wholeNames(List<Integer> columns, boolean typed) {
        List<Layout> layouts = new ArrayList<>();
        for (int column : columns) {
            Layout whole = Heading.key(row.cell(column)).matches(".*last(name)?first.*")
                    ? Layout.familyFirst(column)
                    : Layout.wholeName(column);
            // A name's own comma, left unquoted, spills into the next column.
            layouts.add(each -> {
                boolean spills = each.cells().size() > headings.size()
                        && Guess.looksLikeName(each.name(column + 1))
                        && (typed || row.cell(column + 1).isEmpty());
                return (spills ? Layout.splitAtComma(column) : whole).people(each);
            });
            if (row.cell(column + 1).isEmpty() && Guess.nameColumns(body).contains(column + 1)) {
                // A heading merged over two columns does not say which is which.
                layouts.add(Layout.twoColumns(column, column + 1));
                layouts.add(Layout.twoColumns(column + 1, column));
            }
        }
        boolean sure = layouts.size() == 1;
        layouts.add(Layout.familyFirst(columns.get(0)));
        return new Plan(layouts, sure);
    }

    private Plan besideFamily(int family) {
        List<Layout> layouts = Guess.nameColumns(body).stream()
                .filter(column -> column != family)
                .map(column -> Layout.twoColumns(column, family))
                .toList();
        if (layouts.isEmpty()) {
            throw new InvalidInputException("line " + row.line() + " heads family names, but there are no given names");
        }
        return new Plan(layouts, false);
    }

    private boolean has(Heading heading) {
        return headings.contains(heading);
    }

    private List<Integer> filled(Heading heading) {
        return columns(heading).stream()
                .filter(column -> body.stream()
                        .anyMatch(each -> each.name(column).codePoints().anyMatch(Character::isLetter)))
                .toList();
    }

    private boolean repeats(int whole, int part) {
        return Guess.most(body, each -> each.name(whole).contains(each.name(part)));
    }

    /** A column that says "student" all the way down holds roles. */
    private boolean headsNames() {
        long known = headings.stream().filter(each -> each != Heading.OTHER).count();
        return IntStream.range(0, headings.size())
                .filter(column -> headings.get(column).isName())
                .filter(column -> known > 1 || !ALSO_NAMES.contains(Heading.key(row.cell(column))))
                .anyMatch(column -> known > 1 || !isRole(column));
    }

    private boolean isRole(int column) {
        boolean isLastRow = body.isEmpty() && row.filled().size() > 1;
        return isLastRow || Guess.most(body, each -> each.cell(column).equalsIgnoreCase(row.cell(column)));
    }
}
