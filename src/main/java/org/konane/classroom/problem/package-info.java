/** Problems that people find in a step, puzzle or word, kept for teachers to look into. */
@NullMarked
package org.konane.classroom.problem;

import org.jspecify.annotations.NullMarked;
