package org.konane.web;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.Layout;
import com.vaadin.flow.router.RouterLayout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;

/** The bar and the main region round every view. It names sections by address, as it may not know their views. */
@Layout
public final class MainLayout extends Div implements RouterLayout, AfterNavigationObserver {
    private final Header bar = Html.styled("top-bar", new Header());
    private final Main main = new Main();
    private final Map<Anchor, List<String>> sections = new LinkedHashMap<>();

    MainLayout(ObjectProvider<ShellPart> parts) {
        addClassName("app");
        addSection("web.nav.learn", "learn");
        addSection("web.nav.puzzles", "daily", "puzzles", "puzzle");
        addSection("web.nav.play", "play", "game", "analysis");
        addSection("web.nav.words", "words", "cards");
        addSection("web.nav.class", "join", "class", "teach", "print");
        addSection("web.nav.me", "me");
        Nav nav = new Nav(sections.keySet().toArray(Component[]::new));
        nav.setAriaLabel(text("web.nav"));

        Anchor home = Html.styled("brand", new Anchor(".", text("web.name")));
        home.getElement().setAttribute("lang", "haw");
        main.getElement().setAttribute("tabindex", "-1");
        bar.add(home, nav);
        add(bar);
        parts.orderedStream().map(ShellPart::create).forEach(this::add);
        add(main, new WordCard());
        // The round trip is all that connection.js wants.
        getElement().addEventListener("wake", event -> {});
        // Vaadin's offline notice lies outside every landmark; as a status, screen readers still speak it.
        getElement().executeJs("document.querySelector('vaadin-connection-indicator')?.setAttribute('role', 'status')");
    }

    /** Puts the page out of reach of pointer and keyboard, while a {@link ShellPart} shows something over it. */
    public void setCovered(boolean covered) {
        Stream.of(bar, main).forEach(part -> part.getElement().setAttribute("inert", covered));
        if (covered) {
            // An open dialog would stay on top of any cover.
            getElement().executeJs("this.querySelectorAll('dialog[open]').forEach(dialog => dialog.close())");
        }
    }

    /** The first route is where the link goes; it shows as current on the others too. */
    private void addSection(String labelKey, String... routes) {
        sections.put(new Anchor(routes[0], text(labelKey)), List.of(routes));
    }

    @Override
    public void showRouterLayoutContent(HasElement content) {
        main.getElement().appendChild(content.getElement());
    }

    @Override
    public void afterNavigation(AfterNavigationEvent event) {
        String route = event.getLocation().getFirstSegment();
        sections.forEach((link, routes) ->
                link.getElement().setAttribute("aria-current", routes.contains(route) ? "page" : "false"));
        // The link that was followed may be gone; without this, a keyboard starts again from the top bar.
        main.getElement().executeJs("if (document.activeElement === document.body) this.focus({preventScroll: true})");
    }
}
