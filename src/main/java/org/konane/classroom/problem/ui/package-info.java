/** The form that reports a problem, and the teachers' list. */
@NullMarked
package org.konane.classroom.problem.ui;

import org.jspecify.annotations.NullMarked;
