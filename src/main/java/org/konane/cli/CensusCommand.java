package org.konane.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.konane.rules.Size;
import org.konane.solver.table.Census;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "census", description = "Solve every position of a board, and count each side's wins.")
final class CensusCommand extends Subcommand implements Runnable {
    @Parameters(paramLabel = "WxH", description = "The board, such as 5x6.")
    @Nullable
    Size size;

    @Option(names = "--distance", description = "Also print the most plies left, and their sum.")
    boolean distance;

    @Override
    public void run() {
        Size board = requireNonNull(size);
        DoubleConsumer progress = ProgressBar.forSolving(err(), board);
        Census census = distance ? Census.withDistances(board, progress) : Census.of(board, progress);
        List<Object> row = new ArrayList<>(List.of(board, census.fillings(), census.blackWins(), census.whiteWins()));
        census.distances().ifPresent(distances -> row.addAll(List.of(distances.most(), distances.sum())));
        printRow(row.toArray());
    }
}
