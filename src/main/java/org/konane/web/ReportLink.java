package org.konane.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.component.html.Anchor;
import java.net.URLEncoder;

/** The quiet "Report a problem" link of a step, word or puzzle. */
public final class ReportLink extends Anchor {
    /** {@code address} is that of the page, with no leading slash. */
    public ReportLink(String address) {
        super("report?about=" + URLEncoder.encode(address, UTF_8), Texts.text("web.report"));
        addClassName("report-link");
        setTitle(getText());
    }
}
