package org.konane.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.konane.browser.BrowserTest;

class HeadersIT extends BrowserTest {
    @Test
    void behindAnHttpsProxyEveryCookieIsSecure() throws Exception {
        HttpResponse<String> page = get("?v-r=init&location=&query=", "X-Forwarded-Proto", "https");
        assertThat(page.headers().allValues("Set-Cookie"))
                .hasSize(2)
                .allSatisfy(cookie -> assertThat(cookie).contains("Secure", "HttpOnly", "SameSite=Lax"));
        assertThat(page.headers().firstValue("Strict-Transport-Security")).isPresent();
        assertThat(get("").headers().firstValue("Strict-Transport-Security")).isEmpty();
    }

    @Test
    void aScriptThatTheServerDidNotMarkIsNotRun() {
        browser.open("about");
        browser.driver()
                .executeScript(
                        "document.body.insertAdjacentHTML('beforeend', '<i id=x onclick=window.ran=1>'); x.click()");
        assertThat(browser.driver().executeScript("return window.ran")).isNull();
        assertThat(browser.console()).singleElement().asString().contains("Content Security Policy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"health", "health/liveness", "health/readiness"})
    void healthIsPublicAndTellsNothingElse(String endpoint) throws Exception {
        assertThat(get("actuator/" + endpoint).body())
                .startsWith("{\"status\":\"UP\"")
                .doesNotContain("details", "components");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/env", "/beans", "/heapdump", "/flyway", "/info", "/metrics"})
    void noOtherEndpointIs(String endpoint) throws Exception {
        assertThat(get("actuator" + endpoint)
                        .headers()
                        .firstValue("Content-Type")
                        .orElse("text/html"))
                .startsWith("text/html");
    }

    private static HttpResponse<String> get(String address, String... headers) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(app.url(address)));
        if (headers.length > 0) {
            request.headers(headers);
        }
        return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
