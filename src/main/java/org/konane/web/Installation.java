package org.konane.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.konane.web.Texts.text;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.konane.content.Markup;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** What a phone needs to install the app: its manifest, its service worker and the page to show when offline. */
@RestController
final class Installation {
    private static final String OFFLINE_POLICY =
            "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:";
    private static final CacheControl REVALIDATE = CacheControl.noCache();

    private final Assets assets;

    Installation(Assets assets) {
        this.assets = assets;
    }

    @GetMapping(path = "/manifest.webmanifest", produces = "application/manifest+json")
    ResponseEntity<Map<String, Object>> manifest() {
        return ResponseEntity.ok()
                .cacheControl(CacheControl.maxAge(Duration.ofDays(1)))
                .body(Map.of(
                        "name",
                        text("web.name"),
                        "description",
                        text("web.description"),
                        "start_url",
                        ".",
                        "display",
                        "standalone",
                        "theme_color",
                        AppShell.BAR_COLOUR,
                        "background_color",
                        "#faf4e8",
                        "icons",
                        List.of(icon(192), icon(512))));
    }

    private Map<String, String> icon(int side) {
        return Map.of(
                "src",
                address("icon-" + side + ".png"),
                "sizes",
                side + "x" + side,
                "type",
                "image/png",
                "purpose",
                "any maskable");
    }

    /** It is served from the root, as a worker reaches only the pages below it. New assets make it a new worker. */
    @GetMapping(path = "/offline-worker.js", produces = "text/javascript;charset=UTF-8")
    ResponseEntity<String> worker() throws IOException {
        String script = new ClassPathResource("frontend/offline/worker.js").getContentAsString(UTF_8);
        return ResponseEntity.ok().cacheControl(REVALIDATE).body(script.replace("ASSETS/", address("")));
    }

    @GetMapping(path = "/offline", produces = "text/html;charset=UTF-8")
    ResponseEntity<String> offlinePage(HttpServletRequest request) {
        String root = request.getContextPath() + "/";
        Document page = Jsoup.parse(
                "<!doctype html><html lang=en><meta name=viewport content='width=device-width, initial-scale=1'>");
        page.title(Texts.pageTitle(text("web.offline")));
        page.head().appendElement("link").attr("rel", "icon").attr("href", root + address("icon.svg"));
        page.head().appendElement("link").attr("rel", "stylesheet").attr("href", root + address(Assets.STYLES));
        page.head().appendElement("script").attr("type", "module").attr("src", root + address("offline/retry.js"));
        Element main = page.body().appendElement("main").attr("class", "page narrow");
        main.appendElement("h1").text(text("web.offline"));
        main.appendElement("p").attr("class", "lead").text(text("web.offline.about"));
        addRules(main.appendElement("section").attr("class", "paper"));
        return ResponseEntity.ok()
                .cacheControl(REVALIDATE)
                .header("Content-Security-Policy", OFFLINE_POLICY)
                .body(page.outerHtml());
    }

    private static void addRules(Element sheet) {
        write(sheet.appendElement("h2"), text("rules.heading"));
        for (Rule rule : Rule.values()) {
            Element row = sheet.appendElement("div").attr("class", "rule");
            row.appendElement("img")
                    .attr("src", Pictures.dataAddress(rule.svg()))
                    .attr("alt", rule.pictureDescription());
            Element words = row.appendElement("div");
            words.appendElement("h3").text(rule.title());
            write(words.appendElement("p"), rule.wording());
        }
    }

    private static void write(Element parent, String markup) {
        for (Markup.Run run : Markup.runs(markup)) {
            (run.isHawaiian() ? parent.appendElement("span").attr("lang", "haw") : parent).appendText(run.text());
        }
    }

    private String address(String file) {
        return assets.path(file).substring(1);
    }
}
