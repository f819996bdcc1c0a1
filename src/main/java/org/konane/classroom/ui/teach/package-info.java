/** The teachers' pages. */
@NullMarked
package org.konane.classroom.ui.teach;

import org.jspecify.annotations.NullMarked;
