/** Games and boards as text. docs/files.md describes the formats. */
@NullMarked
package org.konane.play.files;

import org.jspecify.annotations.NullMarked;
