package org.konane.classroom.roster;

import java.util.List;
import java.util.stream.IntStream;

/** Where in a row the names are. */
@FunctionalInterface
interface Layout {
    List<Person> people(Row row);

    static Layout wholeName(int column) {
        return row -> List.of(Person.parse(row.name(column)));
    }

    static Layout familyFirst(int column) {
        return row -> List.of(Person.parseFamilyFirst(row.name(column)));
    }

    /** "Family, Given" that was split at its comma, among lines that may have none. */
    static Layout splitAtComma(int column) {
        return row -> {
            boolean hasSuffix = Person.isSuffix(row.cell(column + 1)) || Person.isSuffix(row.cell(column + 2));
            String name = row.name(column) + "," + row.name(column + 1);
            return List.of(Person.parse(hasSuffix ? name + "," + row.name(column + 2) : name));
        };
    }

    /** A row with only one of the two is known by that one. */
    static Layout twoColumns(int given, int family) {
        return row -> List.of(
                row.name(given).isEmpty()
                        ? new Person(row.name(family), "")
                        : new Person(row.name(given), row.name(family)));
    }

    static Layout everyCell() {
        return row -> IntStream.range(0, row.cells().size())
                .mapToObj(row::name)
                .filter(name -> !name.isEmpty() && !Person.isSuffix(name))
                .map(Person::parse)
                .toList();
    }

    /** The same, with the given name from this column wherever it has one. */
    default Layout preferring(int column) {
        return row -> people(row).stream()
                .map(person -> row.name(column).isEmpty() ? person : new Person(row.name(column), person.family()))
                .toList();
    }
}
