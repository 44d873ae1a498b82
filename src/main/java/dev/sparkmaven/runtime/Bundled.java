package dev.sparkmaven.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files in the plugin's own jar, each found beside a class. */
public final class Bundled {

    private Bundled() {}

    /** A text file with each {@code {{name}}} replaced. What goes in is not searched for further names. */
    public static String template(Class<?> neighbour, String name, Map<String, String> values) throws IOException {
        return Pattern.compile("\\{\\{(\\w+)}}")
                .matcher(text(neighbour, name))
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(values.get(slot.group(1)))));
    }

    public static String text(Class<?> neighbour, String name) throws IOException {
        return new String(bytes(neighbour, name), UTF_8);
    }

    public static byte[] bytes(Class<?> neighbour, String name) throws IOException {
        try (InputStream content = requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return content.readAllBytes();
        }
    }
}
