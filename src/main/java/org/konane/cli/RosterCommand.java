package org.konane.cli;

import static java.util.stream.Collectors.joining;
import static org.konane.rules.InvalidInputException.quote;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.konane.classroom.roster.Person;
import org.konane.classroom.roster.Reading;
import org.konane.classroom.roster.Roster;
import org.konane.content.Names;
import org.konane.content.TextFiles;
import org.konane.rules.InvalidInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "roster", description = "Print the given and family names that the import reads in a class list.")
final class RosterCommand extends Subcommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "Text, CSV, TSV or .xlsx.")
    Path file = Path.of("");

    @Option(names = "--reading", paramLabel = "N", description = "Which way to read a list that is unclear.")
    @Nullable
    Integer number;

    @Override
    public void run() {
        Reading reading;
        try {
            reading = choose(Roster.ofFile(bytes()));
        } catch (InvalidInputException fault) {
            throw fault.at(file.toString());
        }
        for (Reading.LeftOut row : reading.leftOut()) {
            String reason = Names.of(row.reason()).replace('-', ' ');
            err().println("Left out line " + row.line() + ", " + quote(row.text()) + ": " + reason);
        }
        for (Person person : reading.people()) {
            printRow(person.given(), person.family());
            if (person.looksGarbled()) {
                err().println(quote(person.fullName()) + " may have lost a letter: save the list as CSV UTF-8");
            } else if (person.hasOddCharacters()) {
                err().println(quote(person.fullName()) + " has signs that few names have");
            }
        }
    }

    private byte[] bytes() {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(Roster.MOST_FILE_BYTES + 1);
        } catch (IOException fault) {
            throw TextFiles.unreadable(fault);
        }
    }

    private Reading choose(Roster roster) {
        List<Reading> readings = roster.readings();
        if (number == null && roster.sure()) {
            return readings.get(0);
        }
        if (number != null && number >= 1 && number <= readings.size()) {
            return readings.get(number - 1);
        }
        String cause = number == null ? "it is unclear which names are which" : "there is no reading " + number;
        throw new InvalidInputException(IntStream.range(0, readings.size())
                .mapToObj(index -> "--reading " + (index + 1) + " for " + example(readings.get(index)))
                .collect(joining("; ", cause + ": use ", "")));
    }

    private static String example(Reading reading) {
        Person first = reading.people().get(0);
        return (reading.sheet().isEmpty() ? "" : "sheet " + quote(reading.sheet()) + ", ") + "given "
                + quote(first.given()) + ", family " + quote(first.family());
    }
}
