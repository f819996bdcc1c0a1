package org.konane.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.konane.rules.InvalidInputException;
import org.konane.rules.Size;
import org.konane.solver.table.TableWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "table", description = "Solve every position of a board, and save who wins each.")
final class TableCommand extends Subcommand implements Runnable {
    @Parameters(index = "0", paramLabel = "WxH", description = "The board, such as 6x6.")
    @Nullable
    Size size;

    @Parameters(index = "1", arity = "0..1", paramLabel = "DIR", description = "Default: data/tables.")
    Path folder = Path.of("data", "tables");

    @Override
    public void run() {
        Size board = requireNonNull(size);
        try {
            Path file = TableWriter.save(board, folder, ProgressBar.forSolving(err(), board));
            printRow(file, Files.size(file));
        } catch (IOException fault) {
            throw new InvalidInputException("the table cannot be saved: " + reason(fault)).at(folder.toString());
        }
    }

    private static String reason(IOException fault) {
        if (fault instanceof FileAlreadyExistsException) {
            return "this is not a folder";
        }
        return fault instanceof AccessDeniedException ? "writing is not permitted" : String.valueOf(fault.getMessage());
    }
}
