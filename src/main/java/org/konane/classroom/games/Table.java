package org.konane.classroom.games;

import java.util.Optional;

/** Who sits at one board. A pupil with no opponent has a bye. */
record Table(long black, Optional<Long> white) {
    static Table of(long black, long white) {
        return new Table(black, Optional.of(white));
    }

    static Table bye(long pupil) {
        return new Table(pupil, Optional.empty());
    }

    boolean isBye() {
        return white.isEmpty();
    }

    boolean seats(long pupil) {
        return black == pupil || white.equals(Optional.of(pupil));
    }
}
