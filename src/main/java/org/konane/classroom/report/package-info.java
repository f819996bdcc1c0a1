/** What a class and each of its pupils have done, for their teachers to read and take away. */
@NullMarked
package org.konane.classroom.report;

import org.jspecify.annotations.NullMarked;
