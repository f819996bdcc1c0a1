package org.konane.browser;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Finds and starts a headless Chromium or Chrome that can reach only this machine. */
final class Chrome {
    private static final Optional<File> BROWSER = find(
            "CHROME_BINARY",
            "chromium",
            "chromium-browser",
            "google-chrome",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            "C:/Program Files/Google/Chrome/Application/chrome.exe");
    private static final Optional<File> DRIVER = find("CHROME_DRIVER", "chromedriver", "chromedriver.exe");

    private Chrome() {}

    /** Skips the test where there is no browser; under CI=true, fails it. */
    static void require() {
        if (BROWSER.isPresent() && DRIVER.isPresent()) {
            return;
        }
        String advice = "Browser tests need Chromium or Chrome and its chromedriver: on Debian, "
                + "`apt-get install chromium chromium-driver`; elsewhere set CHROME_BINARY and CHROME_DRIVER.";
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError(advice);
        }
        System.out.println("Skipped. " + advice);
        Assumptions.abort(advice);
    }

    static ChromeDriver start() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(BROWSER.orElseThrow())
                .addArguments(
                        "--headless=new",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--hide-scrollbars",
                        "--window-size=1366,768",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "WARNING"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(DRIVER.orElseThrow())
                        .build(),
                options);
    }

    private static Optional<File> find(String setting, String... names) {
        if (System.getenv(setting) != null) {
            return Optional.of(new File(System.getenv(setting))).filter(File::canExecute);
        }
        List<String> path = List.of(System.getenv("PATH").split(File.pathSeparator));
        return Arrays.stream(names)
                .flatMap(name -> path.stream()
                        .map(folder -> Path.of(folder).resolve(name).toFile()))
                .filter(File::canExecute)
                .findFirst();
    }
}
