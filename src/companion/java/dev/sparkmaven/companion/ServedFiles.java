package dev.sparkmaven.companion;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The driver's end of {@link FileServer}. The driver takes copies and serves the executors itself, so that the job
 * does not depend on the build once it runs.
 */
public final class ServedFiles {

    /** The setting that holds the file server's base URL. */
    public static final String BASE = "spark.maven.servedFrom";

    private ServedFiles() {}

    static void adopt() throws IOException {
        String base = System.getProperty(BASE);
        if (base == null) {
            return;
        }
        // Only the driver can tell which master is behind a REST port, and with it where the logs are.
        URI.create(base + FileServer.MASTER_REPORT + Wire.encode(System.getProperty("spark.master")))
                .toURL()
                .openStream()
                .close();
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
