/** Hawaiian spelling: normalising, searching, sorting and capitalising. */
@NullMarked
package org.konane.hawaiian;

import org.jspecify.annotations.NullMarked;
