/** Pages made to be printed. */
@NullMarked
package org.konane.classroom.paper;

import org.jspecify.annotations.NullMarked;
