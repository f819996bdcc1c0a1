/** Who is here: a visitor known by a cookie, and the learner whose progress is saved. */
@NullMarked
package org.konane.learner;

import org.jspecify.annotations.NullMarked;
