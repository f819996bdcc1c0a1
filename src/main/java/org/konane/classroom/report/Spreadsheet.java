package org.konane.classroom.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;

/** Writes CSV that Excel reads as UTF-8, and in which no text becomes a formula. */
final class Spreadsheet {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final CSVFormat FORMAT =
            CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    /** Also after what parts the cells in other countries' spreadsheets, which ignore our quotes. */
    private static final Pattern BEFORE_A_FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\\h\"]*[-=+@－＝＋＠])");

    private Spreadsheet() {}

    static byte[] csv(List<List<?>> rows) {
        StringBuilder file = new StringBuilder().append(BYTE_ORDER_MARK);
        try (CSVPrinter printer = new CSVPrinter(file, FORMAT)) {
            for (List<?> row : rows) {
                printer.printRecord(row.stream().map(Spreadsheet::defused).toList());
            }
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return file.toString().getBytes(UTF_8);
    }

    private static Object defused(Object cell) {
        return cell instanceof String words ? BEFORE_A_FORMULA.matcher(words).replaceAll("$1'") : cell;
    }
}
