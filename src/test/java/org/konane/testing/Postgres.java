package org.konane.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;

/** A real PostgreSQL on loopback, in a temporary folder, gone when the JVM ends. */
public final class Postgres {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static Postgres shared;

    private final Path binaries = findBinaries();
    private final String password = UUID.randomUUID().toString();
    private final Path folder;
    private final int port;
    private int databases;

    private Postgres() {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
            folder = Files.createTempDirectory("konane-postgres");
            Files.writeString(folder.resolve("password"), password);
            if (ROOT) {
                Files.setOwner(
                        folder,
                        folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
            }
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        run("initdb", "-D", "data", "-U", "konane", "-A", "password", "--pwfile=password", "-E", "UTF8", "--no-sync");
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
        start();
    }

    /** Skips the test where PostgreSQL is not installed, except under CI. */
    public static synchronized Postgres shared() {
        if (shared == null) {
            shared = new Postgres();
        }
        return shared;
    }

    /** The URL, with user and password, of a new database with no tables. */
    public synchronized String newDatabase() {
        String name = "test" + ++databases;
        jdbc(url("postgres")).sql("CREATE DATABASE " + name).update();
        return url(name);
    }

    public static JdbcClient jdbc(String url) {
        return JdbcClient.create(new DriverManagerDataSource(url));
    }

    public void start() {
        String options = "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off";
        run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options);
    }

    /** Ends every connection without warning. */
    public void crash() {
        run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate");
    }

    private void remove() {
        if (Files.exists(folder.resolve("data/postmaster.pid"))) {
            crash();
        }
        FileSystemUtils.deleteRecursively(folder.toFile());
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=konane&password=" + password;
    }

    private void run(String program, String... arguments) {
        // PostgreSQL will not run as root.
        List<String> command = new ArrayList<>(
                ROOT ? List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups") : List.of());
        command.add(binaries.resolve(program).toString());
        command.addAll(List.of(arguments));
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue()).as(output).isZero();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private static Path findBinaries() {
        Stream<Path> debian = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Arrays::stream)
                .sorted(Comparator.reverseOrder())
                .map(version -> version.toPath().resolve("bin"));
        Stream<Path> onPath =
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator)).map(Path::of);
        Optional<Path> found = Stream.concat(debian, onPath)
                .filter(folder -> Files.isExecutable(folder.resolve("initdb")))
                .findFirst();
        if (found.isEmpty()) {
            String why = "PostgreSQL’s initdb is neither under /usr/lib/postgresql nor on the PATH";
            assertThat(System.getenv("CI")).as(why).isNotEqualTo("true");
            System.err.println("Skipping a test: " + why);
            Assumptions.abort(why);
        }
        return found.orElseThrow();
    }
}
