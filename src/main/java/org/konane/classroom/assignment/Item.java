package org.konane.classroom.assignment;

/** One step, puzzle or position, where a teacher can see it, and how it has gone for one pupil. */
public record Item(String title, String address, Effort effort) {}
