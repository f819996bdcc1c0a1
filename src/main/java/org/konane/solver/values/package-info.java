/** Combinatorial game values: a position splits into parts that can never touch, and their values add up. */
@NullMarked
package org.konane.solver.values;

import org.jspecify.annotations.NullMarked;
