/** The command line: one thin class a command. */
@NullMarked
package org.konane.cli;

import org.jspecify.annotations.NullMarked;
