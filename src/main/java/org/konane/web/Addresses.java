package org.konane.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.router.BeforeEnterEvent;
import java.net.URLEncoder;
import org.konane.rules.Position;
import org.springframework.web.util.UriUtils;

/** Reads the parts of a page's address, and writes the addresses that several features link to. */
public final class Addresses {
    public static final String ANALYSIS = "analysis";

    private Addresses() {}

    public static String analysis(Position position) {
        return ANALYSIS + "?position=" + URLEncoder.encode(position.toString(), UTF_8);
    }

    /** A route parameter as it was meant, or empty. Vaadin leaves it percent-encoded on some ways in but not others. */
    public static String parameter(BeforeEnterEvent event, String name) {
        String raw = event.getRouteParameters().get(name).orElse("");
        try {
            return UriUtils.decode(raw, UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return raw;
        }
    }
}
