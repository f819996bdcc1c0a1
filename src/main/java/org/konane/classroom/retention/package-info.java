/** Deletes what has lain unused for too long. */
@NullMarked
package org.konane.classroom.retention;

import org.jspecify.annotations.NullMarked;
