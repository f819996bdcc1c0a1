package org.konane;

import java.util.Arrays;
import org.konane.cli.Commands;

/** Serves the app, or runs a command without starting Spring. */
public final class Konane {
    private Konane() {}

    public static void main(String[] args) {
        if (Arrays.stream(args).allMatch(arg -> arg.matches("--[^=]+=.*"))) {
            WebApp.serve(args);
        } else {
            System.exit(Commands.run(args, System.in, System.out, System.err));
        }
    }
}
