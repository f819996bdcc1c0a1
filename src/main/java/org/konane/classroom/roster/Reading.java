package org.konane.classroom.roster;

import java.util.List;

/**
 * One way to read a list.
 *
 * @param sheet the worksheet's name where the workbook has several lists, or empty
 */
public record Reading(String sheet, List<Person> people, List<LeftOut> leftOut) {
    /** A row that was not taken for a pupil. */
    public record LeftOut(long line, String text, Reason reason) {}

    public enum Reason {
        NOT_A_NAME,
        NOT_A_PUPIL,
        NOT_ENROLLED,
        LISTED_AGAIN,
        TOO_LONG
    }
}
