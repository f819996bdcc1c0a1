package org.konane.classroom;

/**
 * A class as it stands.
 *
 * @param cue goes up whenever pupils' screens should go somewhere new
 */
public record SchoolClass(
        long id, String name, String code, Door door, boolean archived, boolean paused, Pace pace, int cue) {

    /** Who may join. */
    public enum Door {
        /** Pupils on the roster, with their secret word. */
        ROSTER,
        /** Those, and anybody who types a first name and is then approved. */
        OPEN,
        CLOSED
    }

    /** Its teacher's page. */
    public String address() {
        return "teach/class/" + id;
    }

    /** The topic on which {@code Signals} tell of its changes. */
    public String topic() {
        return "class-" + id;
    }
}
