package org.konane;

import java.time.Clock;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** The web app. */
@SpringBootApplication(proxyBeanMethods = false)
class WebApp {
    static void serve(String[] args) {
        SpringApplication.run(WebApp.class, args);
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }
}
