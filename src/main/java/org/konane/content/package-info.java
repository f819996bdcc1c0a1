/** Reads what people write: text files however they were saved, and the content folders' YAML. */
@NullMarked
package org.konane.content;

import org.jspecify.annotations.NullMarked;
