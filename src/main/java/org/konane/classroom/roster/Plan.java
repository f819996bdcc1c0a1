package org.konane.classroom.roster;

import java.util.List;

/**
 * The ways in which a sheet's names might be laid out, likeliest first.
 *
 * @param sure whether the first may be taken without asking
 */
record Plan(List<Layout> layouts, boolean sure) {}
