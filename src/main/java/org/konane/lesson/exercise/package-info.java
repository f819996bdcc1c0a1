/** The kinds of step: how each is read from its file, and what counts as an answer. */
@NullMarked
package org.konane.lesson.exercise;

import org.jspecify.annotations.NullMarked;
