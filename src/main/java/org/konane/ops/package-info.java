/** Running a server: its settings and database, the checks before it starts, several copies, and backups. */
@NullMarked
package org.konane.ops;

import org.jspecify.annotations.NullMarked;
