package dev.sparkmaven.testing;

import java.nio.file.Files;
import java.io.IOException;
import java.nio.file.Path;
import java.io.UncheckedIOException;
import static org.assertj.core.api.Assertions.assertThat;

/** The programs that {@code .ci/install-tools} installs. */
public final class Tools {

    private static final Path ROOT = Path.of(System.getenv().getOrDefault("SPARK_TEST_TOOLS", "/var/tmp/spark-maven-plugin-tools"));

    private Tools() {}

    public static Path of(String relativePath) {
        assertThat(ROOT.resolve(relativePath)).as("Run .ci/install-tools first").exists();
        return ROOT.resolve(relativePath);
    }

    /** The distribution of a version such as 4.1.4, whose last number may differ. */
    public static Path spark(String version) {
        return of("spark-" + version.substring(0, 3) + "/pyspark");
    }

    public static Path jdk(int version) {
        return version == 17 ? Path.of(System.getProperty("java.home")) : of("jdk-" + version + (version == 8 ? "" : "/lib/jvm"));
    }

    /** A new folder under {@code target}, which stays for a look at what went wrong. */
    public static Path scratch(String name) {
        try {
            return Files.createTempDirectory(Files.createDirectories(Path.of("target/e2e").toAbsolutePath()), name + "-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
