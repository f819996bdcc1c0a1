/** The puzzles themselves: what makes one, how they are drawn and proved, and the files that hold them. Plain Java. */
@NullMarked
package org.konane.puzzle.bank;

import org.jspecify.annotations.NullMarked;
