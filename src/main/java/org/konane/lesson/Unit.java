package org.konane.lesson;

/** A group of lessons on the course map. The summary is Markdown. */
public record Unit(String id, String title, String summary) {}
