/** The glossary's pages. */
@NullMarked
package org.konane.glossary.ui;

import org.jspecify.annotations.NullMarked;
