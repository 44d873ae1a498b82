package dev.sparkmaven.companion.probe;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The web interfaces of masters, workers and node managers. */
final class Http {

    static final ObjectMapper JSON = new ObjectMapper();

    private Http() {}

    static InputStream open(String method, String url) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(url).toURL().openConnection();
        connection.setRequestMethod(method);
        connection.setConnectTimeout(5000);
        connection.setReadTimeout(15_000);
        return new BufferedInputStream(connection.getInputStream());
    }

    static JsonNode json(String method, String url) throws IOException {
        try (InputStream body = open(method, url)) {
            return JSON.readTree(body);
        }
    }

    /** Reads through the first line that matches, which ends or describes a header before raw bytes. */
    static Matcher skipThrough(InputStream body, Pattern line) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int next, count = 0; (next = body.read()) >= 0 && count < 4096; count++) {
            if (next != '\n') {
                text.append((char) next);
                continue;
            }
            Matcher match = line.matcher(text.toString());
            if (match.lookingAt()) {
                return match;
            }
            text.setLength(0);
        }
        throw new IOException("the server's answer holds no log");
    }
}
