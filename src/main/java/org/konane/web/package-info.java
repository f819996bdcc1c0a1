/** What every page shares: the shell, the board, text, and work off the view's thread. */
@NullMarked
package org.konane.web;

import org.jspecify.annotations.NullMarked;
