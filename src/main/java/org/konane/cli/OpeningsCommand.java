package org.konane.cli;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.konane.rules.Game;
import org.konane.rules.Opening;
import org.konane.rules.Size;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "openings", description = "List every legal pair of lifts.")
final class OpeningsCommand extends Subcommand implements Runnable {
    @Parameters(paramLabel = "WxH", description = "The board, such as 6x6.")
    @Nullable
    Size size;

    @Option(names = "--rule", paramLabel = "R", description = "piko (default), centre-corner or any.")
    Opening opening = Opening.PIKO;

    @Override
    public void run() {
        Game start = Game.start(requireNonNull(size), opening);
        start.legalMoves().stream()
                .flatMap(black -> start.play(black).legalMoves().stream().map(white -> black + "," + white))
                .sorted()
                .forEach(this::printRow);
    }
}
