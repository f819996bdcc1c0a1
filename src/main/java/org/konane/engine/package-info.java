/** The computer's play at six levels, its judgement of a position, and the tools that fit and measure it. */
@NullMarked
package org.konane.engine;

import org.jspecify.annotations.NullMarked;
