/** Reads class lists as teachers have them, and makes display names from them. */
@NullMarked
package org.konane.classroom.roster;

import org.jspecify.annotations.NullMarked;
