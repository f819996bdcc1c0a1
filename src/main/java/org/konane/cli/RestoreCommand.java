package org.konane.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.konane.ops.Faults;
import org.konane.ops.Manifest;
import org.konane.ops.Restore;
import org.konane.rules.InvalidInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Fill an empty database, H2 or PostgreSQL, from a backup of either.")
final class RestoreCommand extends Subcommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The backup.")
    @Nullable
    Path file;

    @Mixin
    DatabaseSettings settings = new DatabaseSettings();

    @Override
    public void run() {
        settings.use(target -> {
            try {
                Manifest restored = Restore.from(requireNonNull(file), target);
                restored.tables().forEach(table -> printRow(table.name(), table.rows()));
                err().println("Restored " + restored.rows() + " rows from " + file);
            } catch (InvalidInputException fault) {
                throw fault.at(String.valueOf(file));
            } catch (IOException | SQLException fault) {
                throw new InvalidInputException("nothing was restored: " + Faults.reason(fault))
                        .at(String.valueOf(file));
            }
        });
    }
}
