package org.konane.web;

import com.vaadin.flow.server.VaadinSession;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import org.konane.content.Names;
import org.konane.rules.Colour;

/**
 * Interface text, from messages/NAME.properties, where NAME is the key up to its first dot. A file such as
 * NAME_haw.properties is used for browsers that ask for that language.
 */
public final class Texts {
    private static final ResourceBundle.Control NO_SERVER_LOCALE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private Texts() {}

    /** Fills the message's {@link MessageFormat} slots. */
    public static String text(String key, Object... values) {
        String pattern = bundle(key.substring(0, key.indexOf('.'))).getString(key);
        return values.length == 0 ? pattern : new MessageFormat(pattern, Locale.ENGLISH).format(values);
    }

    /** The message for a constant: {@code web.refusal} and {@code NO_STONE} give {@code web.refusal.no-stone}. */
    public static String textFor(String keyPrefix, Enum<?> constant, Object... values) {
        return text(keyPrefix + "." + Names.of(constant), values);
    }

    /** "Black" or "White". */
    public static String side(Colour colour) {
        return textFor("web.side", colour);
    }

    /** What the browser's tab says. */
    public static String pageTitle(String page) {
        return text("web.title", page);
    }

    /** A whole bundle, unfilled and without its prefix, for a component in the browser. */
    static Map<String, String> all(String name) {
        ResourceBundle bundle = bundle(name);
        return bundle.keySet().stream()
                .collect(Collectors.toMap(key -> key.substring(name.length() + 1), bundle::getString));
    }

    private static ResourceBundle bundle(String name) {
        VaadinSession session = VaadinSession.getCurrent();
        Locale locale = session == null ? null : session.getBrowser().getLocale();
        return ResourceBundle.getBundle("messages." + name, locale == null ? Locale.ROOT : locale, NO_SERVER_LOCALE);
    }
}
