package dev.sparkmaven.companion;

import java.io.File;
import java.net.URI;
import java.util.Map;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.PluginContext;
import org.apache.spark.api.plugin.SparkPlugin;
import org.jspecify.annotations.Nullable;

/** Applies the project's logging file on a cluster, where Spark delivers files only after logging has started. */
public final class LogFilePlugin implements SparkPlugin {

    /** The setting that holds the file's name. */
    public static final String FILE = "spark.maven.logFile";

    @Override
    public @Nullable DriverPlugin driverPlugin() {
        return null;
    }

    @Override
    public ExecutorPlugin executorPlugin() {
        return new ExecutorPlugin() {
            @Override
            public void init(PluginContext context, Map<String, String> extraConf) {
                reconfigure(context.conf().get(FILE));
            }
        };
    }

    /** Applies the file of that name in the working directory, if there is a name. */
    static void reconfigure(@Nullable String name) {
        if (name != null) {
            reconfigure(new File(name).toURI(), name.startsWith("log4j2"));
        }
    }

    /** By reflection, since each Spark has only one of the two log4j generations. */
    static void reconfigure(URI file, boolean log4j2) {
        try {
            if (log4j2) {
                Class.forName("org.apache.logging.log4j.core.config.Configurator")
                        .getMethod("reconfigure", URI.class)
                        .invoke(null, file);
            } else {
                Class.forName("org.apache.log4j.LogManager")
                        .getMethod("resetConfiguration")
                        .invoke(null);
                Class.forName(
                                file.getPath().endsWith(".xml")
                                        ? "org.apache.log4j.xml.DOMConfigurator"
                                        : "org.apache.log4j.PropertyConfigurator")
                        .getMethod("configure", String.class)
                        .invoke(null, new File(file).getPath());
            }
        } catch (ReflectiveOperationException e) {
            Wire.send(Wire.Kind.NOTE, "The logging file " + file + " was not applied: " + e);
        }
    }
}
