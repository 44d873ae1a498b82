package dev.sparkmaven.companion;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Enumeration;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.SparkSubmit;
import org.apache.spark.util.Utils$;
import org.jspecify.annotations.Nullable;

/**
 * A driver's JVM that is started before its job: it runs throwaway work, undoes what that left, and then becomes
 * spark-submit for the one job that it is handed.
 */
public final class WarmDriver {

    /** Spark reads these once in a JVM's life, so the warm-up must see the job's values. */
    private static final Pattern READ_ONCE = Pattern.compile(
            "spark\\.(hadoop\\..*|driver\\.(host|bindAddress)|sql\\.codegen\\.cache\\.maxEntries|redaction\\..*)");

    private WarmDriver() {}

    /** Takes a private folder, in which the file {@code job} will appear, and the log configuration for the warm-up. */
    public static void main(String[] arguments) throws Exception {
        Path job = Paths.get(arguments[0], "job");
        Properties asStarted = (Properties) System.getProperties().clone();
        String log4j2 = System.getProperty("log4j2.configurationFile");
        LogFilePlugin.reconfigure(Paths.get(arguments[1]).toUri(), log4j2 != null);

        SparkConf conf = new SparkConf(false);
        asStarted.stringPropertyNames().stream()
                .filter(key -> READ_ONCE.matcher(key).matches())
                .forEach(key -> conf.set(key, asStarted.getProperty(key)));
        // These came from the spark-submit that started this JVM. The job's own will set them again.
        asStarted.keySet().removeIf(key -> key.toString().startsWith("spark.") && !wasJvmOption(key.toString()));
        // A thread of its own, so that the job's threads inherit no session or property from it.
        Thread warming =
                new Thread(() -> Warmup.run(conf, Paths.get(arguments[0]), false, () -> Files.exists(job)), "warm-up");
        warming.setContextClassLoader(new LoaderOf(Thread.currentThread()));
        warming.start();
        warming.join();

        FileSystem.closeAll();
        Utils$.MODULE$.clearLocalRootDirs();
        System.setProperties(asStarted);
        if (!Files.exists(job)) {
            System.gc();
        }
        Wire.send(Wire.Kind.WARM);
        while (!Files.exists(job)) {
            Thread.sleep(5);
        }
        LogFilePlugin.reconfigure(
                URI.create(log4j2 != null ? log4j2 : System.getProperty("log4j.configuration")), log4j2 != null);
        Thread.currentThread().setContextClassLoader(ClassLoader.getSystemClassLoader());
        Wire.send(Wire.Kind.HANDED_OVER);
        SparkSubmit.main(Files.readAllLines(job).stream().map(Wire::decode).toArray(String[]::new));
    }

    private static boolean wasJvmOption(String property) {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .anyMatch(option -> option.startsWith("-D" + property + "="));
    }

    /** Spark's shared pools keep the loader of the thread that started them. This one will find the job's classes. */
    private static final class LoaderOf extends ClassLoader {
        private final Thread main;

        LoaderOf(Thread main) {
            super(ClassLoader.getSystemClassLoader());
            this.main = main;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return main.getContextClassLoader().loadClass(name);
        }

        @Override
        public @Nullable URL getResource(String name) {
            return main.getContextClassLoader().getResource(name);
        }

        @Override
        public Enumeration<URL> getResources(String name) throws IOException {
            return main.getContextClassLoader().getResources(name);
        }
    }
}
