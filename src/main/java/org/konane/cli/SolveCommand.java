package org.konane.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.konane.rules.Game;
import org.konane.rules.InvalidInputException;
import org.konane.rules.Move;
import org.konane.rules.Position;
import org.konane.solver.Budget;
import org.konane.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "solve", description = "Say who wins each position, in how many plies, and by which moves.")
final class SolveCommand extends Subcommand implements Runnable {
    private static final String UNKNOWN = "unknown";

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Default: standard input.")
    @Nullable
    Path file;

    @Option(names = "--outcome", description = "Print only win or loss, which is much quicker.")
    boolean outcomeOnly;

    @Option(names = "--millis", paramLabel = "N", description = "Give up on an answer after this long.")
    @Nullable
    Long millis;

    @Option(names = "--nodes", paramLabel = "N", description = "Give up on an answer after this many positions.")
    @Nullable
    Long nodes;

    @Option(names = "--tables", paramLabel = "DIR", description = "Use the tables saved in this folder.")
    @Nullable
    Path tables;

    @Override
    public void run() {
        Budget budget = budget();
        Solver solver = solver().withMemory(Runtime.getRuntime().maxMemory() / 4);
        forEachPosition(file, position -> {
            if (outcomeOnly) {
                printRow(position, outcome(solver, position, budget));
            } else {
                printInFull(solver, position, budget);
            }
        });
    }

    private Budget budget() {
        if (millis != null && nodes != null) {
            throw new InvalidInputException("give --millis or --nodes, not both");
        }
        if (millis != null) {
            return Budget.time(Duration.ofMillis(atLeastOne("--millis", millis)));
        }
        return nodes == null ? Budget.unlimited() : Budget.nodes(atLeastOne("--nodes", nodes));
    }

    private Solver solver() {
        if (tables != null && !Files.isDirectory(tables)) {
            throw new InvalidInputException("there is no such folder").at(tables.toString());
        }
        return tables == null ? new Solver() : Solver.withTables(tables, err()::println);
    }

    private static String outcome(Solver solver, Position position, Budget budget) {
        return solver.winner(position, budget)
                .map(winner -> result(winner == position.mover()))
                .orElse(UNKNOWN);
    }

    private void printInFull(Solver solver, Position position, Budget budget) {
        OptionalInt plies = solver.plies(position, budget);
        String outcome = plies.isPresent() ? result(plies.getAsInt() % 2 == 1) : outcome(solver, position, budget);
        String moves = switch (outcome) {
            case UNKNOWN -> UNKNOWN;
            case "loss" -> "-";
            default ->
                solver.winningMoves(Game.from(position), budget)
                        .map(SolveCommand::text)
                        .orElse(UNKNOWN);
        };
        printRow(position, outcome, plies.isPresent() ? plies.getAsInt() : UNKNOWN, moves);
    }

    private static String result(boolean moverWins) {
        return moverWins ? "win" : "loss";
    }

    private static String text(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(joining(" "));
    }
}
