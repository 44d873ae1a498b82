package dev.sparkmaven.companion;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The driver's end of {@link FileServer}. The driver takes copies and serves the executors itself, so that the job does
 * not depend on the build once it runs.
 */
public final class ServedFiles {

    /** The setting that holds the file server's base URL. */
    public static final String BASE = "spark.maven.servedFrom";

    private static final int REPORT_TIMEOUT_MILLIS = 5000;

    private ServedFiles() {}

    static void adopt() throws IOException {
        String base = System.getProperty(BASE);
        if (base == null) {
            return;
        }
        // Only the driver can tell which master is behind a REST port, and with it where the logs are.
        report(Wire.Kind.DRIVER_MASTER, System.getProperty("spark.master"));
        for (String key : Arrays.asList("spark.jars", "spark.files", "spark.archives")) {
            String items = System.getProperty(key);
            if (items != null) {
                List<String> local = new ArrayList<>();
                for (String item : items.split(",", -1)) {
                    local.add(item.startsWith(base) ? fetch(URI.create(item)) : item);
                }
                System.setProperty(key, String.join(",", local));
            }
        }
    }

    /**
     * Tells the build something directly, if it serves this driver, since it may be unable to read the driver's log.
     */
    static void report(Wire.Kind kind, String value) {
        String base = System.getProperty(BASE);
        try {
            if (base != null) {
                URLConnection build = URI.create(base + FileServer.REPORT + kind + "/" + Wire.encode(value))
                        .toURL()
                        .openConnection();
                build.setConnectTimeout(REPORT_TIMEOUT_MILLIS);
                build.setReadTimeout(REPORT_TIMEOUT_MILLIS);
                build.getInputStream().close();
            }
        } catch (IOException buildHasGone) {
            // The job goes on without it.
        }
    }

    private static String fetch(URI served) throws IOException {
        Path copy =
                Paths.get(Paths.get(served.getPath()).getFileName().toString()).toAbsolutePath();
        // The application jar is there already, and in use.
        if (!Files.exists(copy)) {
            try (InputStream content = served.toURL().openStream()) {
                Files.copy(content, copy);
            }
        }
        return copy.toUri() + (served.getRawFragment() == null ? "" : "#" + served.getRawFragment());
    }
}
