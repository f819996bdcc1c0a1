/** The glossary: Hawaiian words, their search, and flashcards. */
@NullMarked
package org.konane.glossary;

import org.jspecify.annotations.NullMarked;
