package dev.sparkmaven.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.runtime.Storage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The programs that {@code .ci/install-tools} installs. */
public final class Tools {

    private static final Path ROOT =
            Path.of(System.getenv().getOrDefault("SPARK_TEST_TOOLS", "/var/tmp/spark-maven-plugin-tools"));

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
        return version == 17
                ? Path.of(System.getProperty("java.home"))
                : of("jdk-" + version + (version == 8 ? "" : "/lib/jvm"));
    }

    /** Downloads a Maven as any artifact, and unpacks it. */
    public static Path maven(String version) {
        Path home = scratch("maven");
        mvn(
                "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy",
                "-Dartifact=org.apache.maven:apache-maven:" + version + ":tar.gz:bin",
                "-DoutputDirectory=" + home);
        Spawned.run(
                "tar", "-xzf", Storage.children(home).get(0).toString(), "--strip-components=1", "-C", home.toString());
        return home;
    }

    /** Runs this build's Maven, which must succeed. */
    public static String mvn(String... arguments) {
        Stream<String> maven = Stream.of(
                Path.of(System.getProperty("maven.home"), "bin/mvn").toString(),
                "-B",
                "-q",
                "-Dmaven.repo.local=" + System.getProperty("local.repository"));
        return Spawned.run(Stream.concat(maven, Stream.of(arguments)).toArray(String[]::new));
    }

    /** A new folder under {@code target}, which stays for a look at what went wrong. */
    public static Path scratch(String name) {
        try {
            return Files.createTempDirectory(
                    Files.createDirectories(Path.of("target/e2e").toAbsolutePath()), name + "-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
