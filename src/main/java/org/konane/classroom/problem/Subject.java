package org.konane.classroom.problem;

/** A step, puzzle or word that can be reported. */
public record Subject(String address, String title) {}
