package org.konane.puzzle;

import java.time.LocalDate;
import org.konane.puzzle.bank.Puzzle;

/** A puzzle as one day shows it. */
public record DailyPuzzle(LocalDate day, Puzzle puzzle) {}
