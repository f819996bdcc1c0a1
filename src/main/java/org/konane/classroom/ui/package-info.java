/** What pupils see of their class, and what all the classroom's pages share. */
@NullMarked
package org.konane.classroom.ui;

import org.jspecify.annotations.NullMarked;
