/** Exact answers: who wins and in how many plies, from a table where there is one and by search elsewhere. */
@NullMarked
package org.konane.solver;

import org.jspecify.annotations.NullMarked;
