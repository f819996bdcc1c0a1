package org.konane.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.awaitility.Awaitility;

/** The packaged jar, serving on loopback from an empty folder. */
public final class RunningApp implements AutoCloseable {
    private static final Path JAR = Path.of("target/konane.jar").toAbsolutePath();

    private final Path folder;
    private final int port;
    private final List<String> settings;
    private Process process;

    public RunningApp(String... settings) {
        this.settings = List.of(settings);
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            folder = Files.createTempDirectory(JAR.getParent(), "run-");
            port = free.getLocalPort();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        start();
    }

    /** The address has no leading slash. */
    public String url(String address) {
        return "http://127.0.0.1:" + port + "/" + address;
    }

    /** All that it has printed since it last started. */
    public String log() {
        try {
            return new String(Files.readAllBytes(folder.resolve("app.log")), UTF_8);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /** Kills it without warning, and starts it again on the same port and data. */
    public void restart() {
        close();
        start();
    }

    private void start() {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                JAR.toString(),
                "--server.address=127.0.0.1",
                "--server.port=" + port));
        command.addAll(settings);
        try {
            process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("app.log").toFile())
                    .start();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        Awaitility.await().atMost(Duration.ofMinutes(2)).until(() -> !process.isAlive() || log().contains("Ready at"));
        assertThat(log()).contains("Ready at http://localhost:" + port + "/");
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
