/** Teachers, their classes and pupils, and the live lesson. Every service checks who is asking. */
@NullMarked
package org.konane.classroom;

import org.jspecify.annotations.NullMarked;
