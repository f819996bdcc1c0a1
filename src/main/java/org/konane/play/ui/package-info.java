/** The pages for setting up, playing and reviewing a game, and the analysis board. */
@NullMarked
package org.konane.play.ui;

import org.jspecify.annotations.NullMarked;
