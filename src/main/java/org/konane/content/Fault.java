package org.konane.content;

/** Something wrong in a content file. Lines count from 1. */
public record Fault(String file, int line, String message) {
    @Override
    public String toString() {
        return file + ":" + line + ": " + message;
    }
}
