/** The puzzle pages: the day's three, the calendar, practice, and the learner's progress. */
@NullMarked
package org.konane.puzzle.ui;

import org.jspecify.annotations.NullMarked;
