package dev.sparkmaven.job;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** The format of {@code spark-defaults.conf} and other Spark properties files. */
public final class PropertiesText {

    private PropertiesText() {}

    public static Map<String, String> parse(String text) {
        Properties properties = new Properties();
        try {
            // A byte-order mark would become part of the first key, and that setting would be lost.
            properties.load(new StringReader(text.replace("\uFEFF", "")));
        } catch (IllegalArgumentException | IOException e) {
            throw new SetupException(
                    "A backslash before 'u' starts a Unicode escape in a properties file. Double it.", e);
        }
        Map<String, String> settings = new TreeMap<>();
        properties
                .stringPropertyNames()
                .forEach(key -> settings.put(key, properties.getProperty(key).strip()));
        return settings;
    }

    public static String format(Map<String, String> settings) {
        Properties properties = new Properties();
        properties.putAll(settings);
        StringWriter text = new StringWriter();
        try {
            properties.store(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
