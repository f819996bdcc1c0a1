/** The course: lessons read from content files, and each learner's way through them. */
@NullMarked
package org.konane.lesson;

import org.jspecify.annotations.NullMarked;
