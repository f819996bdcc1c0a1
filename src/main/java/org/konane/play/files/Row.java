package org.konane.play.files;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line that holds nothing but lua, and perhaps a coordinate.
 *
 * @param label the row's coordinate, with a as 1
 * @param cells one lower-case symbol for each lua
 */
record Row(Line line, OptionalInt label, String cells) {
    static final String SYMBOLS = "bwxo._";

    /** What may stand between cells: spaces, a table's bars, a spreadsheet's separators, a program's list. */
    private static final String FILLER = "\\s|│,;\"'\\[\\]";

    private static final Pattern FILLERS = Pattern.compile("[" + FILLER + "]");
    private static final String GAP = "[" + FILLER + "]*+";
    private static final String CELLS = "(?<cells>[" + SYMBOLS + FILLER + "]+)";
    private static final Pattern NUMBERED =
            Pattern.compile(GAP + "(?:(?<label>[0-9]{1,2})[:)]?)?" + CELLS + "(?<after>[0-9]{1,2})?" + GAP);
    private static final Pattern LETTERED =
            Pattern.compile(GAP + "(?<label>[a-z])[:)" + FILLER + "]" + CELLS + "(?:\\k<label>" + GAP + ")?");
    private static final Pattern BLANK_CELL = Pattern.compile("[" + SYMBOLS + "] *+([,;|\t]) *+\\1.*[" + SYMBOLS + "]");

    /** Far more than 26 lua need, however they are padded. It keeps the patterns quick on any input. */
    private static final int LONGEST_LINE = 400;

    /** Empty if the line is anything else. Letters are coordinates only if {@code lettered}: B could be a stone. */
    static Optional<Row> of(Line line, boolean lettered) {
        Matcher parts = (lettered ? LETTERED : NUMBERED).matcher(line.text().toLowerCase(Locale.ROOT));
        if (line.text().length() > LONGEST_LINE || !parts.matches()) {
            return Optional.empty();
        }
        String cells = bare(parts.group("cells"));
        String label = parts.group("label") == null ? parts.group("after") : parts.group("label");
        OptionalInt number = label == null
                ? OptionalInt.empty()
                : OptionalInt.of(lettered ? label.charAt(0) - 'a' + 1 : Integer.parseInt(label));
        return cells.isEmpty() ? Optional.empty() : Optional.of(new Row(line, number, cells));
    }

    /** The text in lower case, without what stands between cells. */
    static String bare(String text) {
        return FILLERS.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    boolean hasBlankCell() {
        return BLANK_CELL.matcher(line.text().toLowerCase(Locale.ROOT)).find();
    }

    /** Whether it begins like an item of a list, {@code 3. }, so that its first dot may be no lua. */
    boolean isListItem() {
        return line.text().matches("[0-9]+\\.\\s.*");
    }

    Row withoutFirstCell() {
        return new Row(line, label, cells.substring(1));
    }
}
