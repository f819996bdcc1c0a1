package org.konane.play;

import org.konane.engine.Level;
import org.konane.rules.Colour;

/** The engine as one side of a game. */
public record Computer(Colour side, Level level) {}
