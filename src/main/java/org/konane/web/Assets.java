package org.konane.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.zip.CRC32;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.CacheControl;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves frontend/ and Lit under an address that changes with their contents, so that browsers can keep them. */
@Component
final class Assets implements WebMvcConfigurer {
    private static final CacheControl FOR_GOOD =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private final String root = "/assets/" + checksum() + "/";

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/assets/lib/**")
                .addResourceLocations("classpath:/META-INF/resources/_static/")
                .setCacheControl(FOR_GOOD);
        registry.addResourceHandler(root + "**")
                .addResourceLocations("classpath:/frontend/")
                .setCacheControl(FOR_GOOD);
    }

    /** The address of a file in frontend/, from the context root. */
    String path(String file) {
        return root + file;
    }

    /** Every file in frontend/styles/, by name. */
    List<String> stylesheets() {
        return files("styles/*.css").stream()
                .map(file -> path("styles/" + file.getFilename()))
                .toList();
    }

    private static String checksum() {
        CRC32 sum = new CRC32();
        try {
            for (Resource file : files("**/*.*")) {
                sum.update(file.getContentAsByteArray());
            }
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return Long.toHexString(sum.getValue());
    }

    private static List<Resource> files(String pattern) {
        try {
            return Arrays.stream(
                            new PathMatchingResourcePatternResolver().getResources("classpath*:frontend/" + pattern))
                    .sorted(Comparator.comparing(Resource::getDescription))
                    .toList();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
