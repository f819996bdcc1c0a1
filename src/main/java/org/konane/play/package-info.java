/** Free play and analysis: saved games, who may move in them, the coach, and reviews. */
@NullMarked
package org.konane.play;

import org.jspecify.annotations.NullMarked;
