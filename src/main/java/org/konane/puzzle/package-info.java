/** Solving puzzles and coming back to them: attempts, streaks, ratings, practice and review. */
@NullMarked
package org.konane.puzzle;

import org.jspecify.annotations.NullMarked;
