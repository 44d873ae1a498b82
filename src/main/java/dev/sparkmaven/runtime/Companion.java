package dev.sparkmaven.runtime;

import java.io.IOException;
import java.nio.file.Path;

/** The jar of the classes that run in other JVMs. */
public final class Companion {

    /** These extend Spark's classes, so the plugin's JVM cannot load them and knows them by name. */
    public static final String LISTENER = "dev.sparkmaven.companion.DriverListener";

    public static final String LOG_FILE_PLUGIN = "dev.sparkmaven.companion.LogFilePlugin";
    public static final String WARM_DRIVER = "dev.sparkmaven.companion.WarmDriver";
    public static final String PROBE = "dev.sparkmaven.companion.probe.Probe";

    private Companion() {}

    public static Path extractTo(Path directory) throws IOException {
        return Storage.write(
                directory.resolve("spark-maven-companion.jar"),
                Bundled.bytes(Companion.class, "spark-maven-plugin-companion.jar"));
    }
}
