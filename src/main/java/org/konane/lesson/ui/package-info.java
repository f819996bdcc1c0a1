/** The course map and the lesson screens. */
@NullMarked
package org.konane.lesson.ui;

import org.jspecify.annotations.NullMarked;
