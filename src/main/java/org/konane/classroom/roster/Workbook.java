package org.konane.classroom.roster;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.konane.rules.InvalidInputException;

/** Reads the visible sheets of an .xlsx file, in memory. A formula gives the value that was saved with it. */
final class Workbook {
    private static final int MOST_UNPACKED_BYTES = 40 << 20;
    private static final int MOST_SHEETS = 40;
    private static final int COLUMNS_READ = 100;
    private static final ReadingOptions PASS_OVER_BAD_CELLS = new ReadingOptions(false, true);

    private Workbook() {}

    static List<Sheet> read(byte[] file) {
        try {
            checkPackage(file);
            return sheets(file);
        } catch (InvalidInputException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damage) {
            // The library reports damage with many kinds of unchecked exception.
            throw new InvalidInputException("the workbook is damaged: save it again, or paste the names");
        }
    }

    /** A small archive can unpack to more than the server's memory, whatever sizes it declares. */
    private static void checkPackage(byte[] file) throws IOException {
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            long room = MOST_UNPACKED_BYTES;
            boolean isWorkbook = false;
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                isWorkbook |= entry.getName().matches("(?i)/?xl/workbook[^/]*\\.xml");
                try (InputStream part = zip.getInputStream(entry)) {
                    room -= part.skip(room + 1);
                }
                if (room < 0) {
                    throw new InvalidInputException("the workbook unpacks to more than 40 MB: paste the names instead");
                }
            }
            if (!isWorkbook) {
                throw new InvalidInputException(
                        "it is a document or archive, not an .xlsx workbook: save it as .xlsx or CSV, or paste the names");
            }
        }
    }

    private static List<Sheet> sheets(byte[] file) throws IOException {
        List<Sheet> sheets = new ArrayList<>();
        try (var workbook = new ReadableWorkbook(new ByteArrayInputStream(file), PASS_OVER_BAD_CELLS)) {
            var visible = workbook.getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                    .toList();
            if (visible.size() > MOST_SHEETS) {
                throw new InvalidInputException("the workbook has more than 40 sheets: paste the names instead");
            }
            for (var sheet : visible) {
                try (Stream<Row> rows = sheet.openStream().map(Workbook::row)) {
                    sheets.add(Sheet.of(Row.tidy(sheet.getName()), rows, false));
                }
            }
        }
        return sheets;
    }

    private static Row row(org.dhatim.fastexcel.reader.Row row) {
        return Row.of(
                row.getRowNum(),
                IntStream.range(0, Math.min(row.getCellCount(), COLUMNS_READ)).mapToObj(row::getCellText));
    }
}
