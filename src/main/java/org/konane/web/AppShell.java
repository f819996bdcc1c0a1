package org.konane.web;

import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.server.AppShellSettings;

/** The head of every page. Scripts and styles are linked here, as Vaadin's annotations for them would need Node. */
@Push
public final class AppShell implements AppShellConfigurator {
    /** The versions are those in pom.xml; %1$s is the context path. */
    private static final String IMPORT_MAP = """
            <script type="importmap">{"imports": {
              "lit": "%1$s/assets/lib/lit/3.3.3/index.js",
              "lit/": "%1$s/assets/lib/lit/3.3.3/",
              "lit-html": "%1$s/assets/lib/lit-html/3.3.3/lit-html.js",
              "lit-html/": "%1$s/assets/lib/lit-html/3.3.3/",
              "lit-element/": "%1$s/assets/lib/lit-element/4.2.2/",
              "@lit/reactive-element": "%1$s/assets/lib/reactive-element/2.1.2/reactive-element.js"
            }}</script>""";

    private final Assets assets;

    AppShell(Assets assets) {
        this.assets = assets;
    }

    @Override
    public void configurePage(AppShellSettings settings) {
        String context = settings.getRequest().getContextPath();
        settings.setPageTitle(Texts.text("web.name"));
        settings.setViewport("width=device-width, initial-scale=1");
        settings.addMetaTag("description", Texts.text("web.description"));
        settings.addInlineWithContents(Inline.Position.PREPEND, IMPORT_MAP.formatted(context), Inline.Wrapping.NONE);
        settings.addInlineWithContents(
                "<script type=\"module\" src=\"" + context + assets.path("app.js") + "\"></script>",
                Inline.Wrapping.NONE);
        settings.addLink("icon", context + assets.path("icon.svg"));
        assets.stylesheets().forEach(path -> settings.addLink("stylesheet", context + path));
    }
}
