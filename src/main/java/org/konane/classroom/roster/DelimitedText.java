package org.konane.classroom.roster;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.konane.rules.InvalidInputException;

/** Splits text into cells, by whichever separator it uses. */
final class DelimitedText {
    /** The comma comes last, as names have commas of their own. */
    private static final List<String> SEPARATORS = List.of("\t", ";", "|", ",");

    private static final Pattern EXCEL_HINT = Pattern.compile("(?i)\"?sep=([^\"\\n])\"?[,;\\t]*(?=\\n)");
    private static final int SAMPLE_LINES = 60;
    private static final int SAMPLE_WIDTH = 5_000;

    private DelimitedText() {}

    static Sheet read(String source) {
        String text = source.replaceAll("\r\n?", "\n");
        Matcher hint = EXCEL_HINT.matcher(text);
        boolean hinted = hint.lookingAt();
        String body = hinted ? text.substring(hint.end()) : text;
        String sample = body.lines()
                .filter(line -> !line.isBlank())
                .limit(SAMPLE_LINES)
                .map(line -> line.substring(0, Math.min(line.length(), SAMPLE_WIDTH)))
                .collect(joining("\n"));
        String separator = hinted ? hint.group(1) : separatorOf(sample);
        long spaced = Pattern.compile("(?m)^[^,;\\n]*[,;]\"?\\h")
                .matcher(sample)
                .results()
                .count();
        boolean typed = ",;".contains(separator) && 2 * spaced > linesWith(separator, sample);
        return Sheet.of("", rows(body, separator).stream(), typed);
    }

    private static String separatorOf(String sample) {
        String unquoted = sample.replaceAll("\"[^\"\\n]*\"", "");
        long most = SEPARATORS.stream()
                .mapToLong(separator -> linesWith(separator, unquoted))
                .max()
                .orElseThrow();
        return separatorOfHeadings(sample)
                .or(() -> SEPARATORS.stream()
                        .filter(separator -> most > 0 && 2 * linesWith(separator, unquoted) >= most)
                        .findFirst())
                .orElse(",");
    }

    private static Optional<String> separatorOfHeadings(String sample) {
        return sample.lines()
                .flatMap(line -> SEPARATORS.stream()
                        .filter(separator -> line.replaceAll("\"[^\"]*\"", "").contains(separator))
                        .filter(separator -> Arrays.stream(line.split(Pattern.quote(separator)))
                                .anyMatch(cell -> Heading.of(cell).isName())))
                .findFirst();
    }

    private static long linesWith(String separator, String text) {
        return text.lines().filter(line -> line.contains(separator)).count();
    }

    private static List<Row> rows(String text, String separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Row> rows = new ArrayList<>();
        long line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            Iterator<CSVRecord> records = parser.iterator();
            while (rows.size() <= Sheet.MOST_ROWS && records.hasNext()) {
                CSVRecord record = records.next();
                if (record.size() > Sheet.MOST_COLUMNS) {
                    throw new InvalidInputException("line " + line + " has more than 1,000 columns");
                }
                Row row = Row.of(line, record.stream());
                if (!row.filled().isEmpty()) {
                    rows.add(row);
                }
                line = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException fault) {
            throw new InvalidInputException("a quotation mark on line " + line + " is never closed");
        }
        return rows;
    }
}
