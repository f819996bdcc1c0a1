/** Exact search of one position, on any board, within a budget. */
@NullMarked
package org.konane.solver.search;

import org.jspecify.annotations.NullMarked;
