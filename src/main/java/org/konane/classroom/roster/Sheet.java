package org.konane.classroom.roster;

import java.util.List;
import java.util.stream.Stream;
import org.konane.rules.InvalidInputException;

/**
 * The rows of a text or worksheet that have something in them.
 *
 * @param name a worksheet's name, or empty
 * @param typed whether a space follows its commas, as in "Kim, Kai" and unlike a program's export
 */
record Sheet(String name, List<Row> rows, boolean typed) {
    static final int MOST_ROWS = 5_000;
    static final int MOST_COLUMNS = 1_000;

    static Sheet of(String name, Stream<Row> rows, boolean typed) {
        List<Row> filled =
                rows.filter(row -> !row.filled().isEmpty()).limit(MOST_ROWS + 1).toList();
        if (filled.size() > MOST_ROWS) {
            throw new InvalidInputException("it has more than 5,000 rows: keep only those of your class");
        }
        return new Sheet(name, filled, typed);
    }
}
