/** The report pages of a class and of a pupil. */
@NullMarked
package org.konane.classroom.report.ui;

import org.jspecify.annotations.NullMarked;
