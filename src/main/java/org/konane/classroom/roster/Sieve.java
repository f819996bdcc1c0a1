package org.konane.classroom.roster;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.konane.classroom.roster.Reading.LeftOut;
import org.konane.classroom.roster.Reading.Reason;

/** Parts a sheet's pupils from its titles, totals, adults and leavers, keeping a note of all that it leaves out. */
final class Sieve {
    private static final Pattern TITLE =
            Pattern.compile("(?i)^(#|```)|:( |$)|\\b(class|(student|pupil|name) list|roster|grade|period|room"
                    + "|homeroom|students|pupils|teacher|report|export(ed)?|generated|printed|school|page \\d+)\\b");
    private static final Pattern SUMMARY = Pattern.compile("(due)?date|(max(imum)?|total)?points(possible)?|maxscore"
            + "|(class)?(average|mean|median)|(grand)?totals?(students|pupils)?\\d*|count\\d*|students|pupils"
            + "|teststudent|page\\d+(of\\d+)?");
    private static final Pattern NO_WORDS = Pattern.compile("[\\d .,:/%()#*_`~|\\p{Pd}]*|=+");
    private static final Pattern ADULT = Pattern.compile(
            ".*(teacher|aide|admin|parent|guardian|relative|proctor|staff|instructor|observer|principal).*|ta|kumu");
    private static final Pattern GONE =
            Pattern.compile("tobedeleted|deleted|inactive|withdrawn|dropped|transferred|false|no");

    private final Sheet sheet;
    private final @Nullable Header header;

    Sieve(Sheet sheet, @Nullable Header header) {
        this.sheet = sheet;
        this.header = header;
    }

    /** Whether a row of a list without headings says something other than a name. */
    static boolean isTitle(Row row) {
        return isLabel(row.filled().get(0).replaceFirst("^#?\\d+[.):]?( |$)", ""));
    }

    static boolean isLabel(String text) {
        return TITLE.matcher(text).find();
    }

    Reading read(Layout layout) {
        List<Person> people = new ArrayList<>();
        List<LeftOut> leftOut = new ArrayList<>();
        Set<List<Object>> seen = new HashSet<>();
        for (Row row : sheet.rows()) {
            if (header != null && row.cells().equals(header.row().cells())) {
                continue;
            }
            for (Person person : layout.people(row)) {
                Optional<Reason> reason = objection(row, person, seen);
                if (reason.isEmpty()) {
                    people.add(person);
                } else {
                    boolean named = reason.get() != Reason.NOT_A_NAME;
                    leftOut.add(new LeftOut(
                            row.line(), named ? person.fullName() : row.filled().get(0), reason.get()));
                }
            }
        }
        return new Reading(sheet.name(), List.copyOf(people), List.copyOf(leftOut));
    }

    private Optional<Reason> objection(Row row, Person person, Set<List<Object>> seen) {
        String name = person.fullName();
        if (isOutsideTable(row)
                || NO_WORDS.matcher(name).matches()
                || SUMMARY.matcher(Heading.key(name)).matches()) {
            return Optional.of(Reason.NOT_A_NAME);
        }
        if (anyMatches(row, Heading.ROLE, ADULT)) {
            return Optional.of(Reason.NOT_A_PUPIL);
        }
        if (anyMatches(row, Heading.STATUS, GONE)) {
            return Optional.of(Reason.NOT_ENROLLED);
        }
        if (Math.max(person.given().length(), person.family().length()) > DisplayNames.LONGEST) {
            return Optional.of(Reason.TOO_LONG);
        }
        // Exports give a row to each pupil and section. Only an ID shows that two rows are one child.
        List<String> ids = cells(row, Heading.ID);
        boolean again = !String.join("", ids).isEmpty() && !seen.add(List.of(person, ids));
        return again ? Optional.of(Reason.LISTED_AGAIN) : Optional.empty();
    }

    private boolean isOutsideTable(Row row) {
        if (header == null) {
            return isTitle(row) || isUnknownHeader(row) || standsAbove(row);
        }
        return row.line() < header.row().line() || (row.filled().size() == 1 && isTitle(row));
    }

    /** The first row has words over a column of numbers or addresses. */
    private boolean isUnknownHeader(Row row) {
        List<Row> rows = sheet.rows();
        if (rows.size() < 3 || row.line() != rows.get(0).line()) {
            return false;
        }
        for (int index = 0; index < row.cells().size(); index++) {
            int column = index;
            if (row.filled().size() > 1
                    && Guess.looksLikeName(row.name(column))
                    && rows.stream().skip(1).allMatch(each -> isData(each, column))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isData(Row row, int column) {
        return !row.cell(column).isEmpty() && NO_WORDS.matcher(row.name(column)).matches();
    }

    /** The first row is one cell, and a gap parts it from rows of several. */
    private boolean standsAbove(Row row) {
        List<Row> rows = sheet.rows();
        return rows.size() > 2
                && row.line() == rows.get(0).line()
                && row.filled().size() == 1
                && rows.get(1).line() > row.line() + 1
                && rows.stream().skip(1).allMatch(each -> each.filled().size() > 1);
    }

    private boolean anyMatches(Row row, Heading heading, Pattern pattern) {
        return cells(row, heading).stream().map(Heading::key).anyMatch(pattern.asMatchPredicate());
    }

    private List<String> cells(Row row, Heading heading) {
        return header == null
                ? List.of()
                : header.columns(heading).stream().map(row::cell).toList();
    }
}
