/** Retrograde analysis: every position of a board at once, 64 to a machine word. */
@NullMarked
package org.konane.solver.table;

import org.jspecify.annotations.NullMarked;
