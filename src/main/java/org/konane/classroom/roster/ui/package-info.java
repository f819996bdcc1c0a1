/** Paste or upload a class list, check it, and confirm. */
@NullMarked
package org.konane.classroom.roster.ui;

import org.jspecify.annotations.NullMarked;
