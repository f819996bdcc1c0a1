package org.konane.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.function.Function;
import org.konane.rules.InvalidInputException;
import org.konane.rules.Opening;
import org.konane.rules.Size;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Runs one command. Bad input gets one line on standard error and exit code 2. */
@Command(
        name = "konane",
        description = "With no command, or with --name=value settings only, serves the app on port 8080.",
        subcommands = {
            WordsCommand.class,
            ContentCommand.class,
            RosterCommand.class,
            TeacherCommand.class,
            PerftCommand.class,
            OpeningsCommand.class,
            SolveCommand.class,
            CensusCommand.class,
            TableCommand.class,
            ProveCommand.class,
            DailyCommand.class,
            PuzzlesCommand.class,
            ValueCommand.class,
            BestMoveCommand.class,
            MatchCommand.class,
            TrainCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ShowCommand.class,
            BookCommand.class,
        })
public final class Commands {
    public static final int BAD_INPUT = 2;

    private final InputStream in;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Commands(InputStream in) {
        this.in = in;
    }

    /** Returns the exit code. */
    public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
        CommandLine line = new CommandLine(new Commands(in))
                .setOut(utf8(out))
                .setErr(utf8(err))
                .setExpandAtFiles(false)
                .registerConverter(Size.class, converter(Size::parse))
                .registerConverter(Opening.class, converter(Opening::parse))
                .setParameterExceptionHandler((fault, ignored) -> refuse(fault.getCommandLine(), fault))
                .setExecutionExceptionHandler((fault, command, ignored) -> {
                    if (fault instanceof InvalidInputException) {
                        return refuse(command, fault);
                    }
                    throw fault;
                });
        int exitCode = line.execute(args);
        line.getOut().flush();
        line.getErr().flush();
        return exitCode;
    }

    InputStream in() {
        return in;
    }

    private static <T> CommandLine.ITypeConverter<T> converter(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (InvalidInputException fault) {
                throw new CommandLine.TypeConversionException(fault.getMessage());
            }
        };
    }

    private static int refuse(CommandLine command, Exception fault) {
        command.getErr().println(command.getCommandSpec().qualifiedName() + ": " + fault.getMessage());
        return BAD_INPUT;
    }

    private static PrintWriter utf8(OutputStream stream) {
        return new PrintWriter(new OutputStreamWriter(stream, UTF_8), true);
    }
}
