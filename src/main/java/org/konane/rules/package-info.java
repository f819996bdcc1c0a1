/** The rules of kōnane and their notation, as immutable values. */
@NullMarked
package org.konane.rules;

import org.jspecify.annotations.NullMarked;
