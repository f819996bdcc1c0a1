package org.konane.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.router.BeforeEnterEvent;
import org.springframework.web.util.UriUtils;

/** Reads the parts of a page's address. */
public final class Addresses {
    private Addresses() {}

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
