/** Kōnane: the entry point and the Spring application. */
@NullMarked
package org.konane;

import org.jspecify.annotations.NullMarked;
