package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.runtime.Storage;
import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Tools;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The class-data archive: built by itself, used, and harmless when it is broken. */
@Tag("clusters")
class StartupCacheIT {

    private static final String PREPARING = "Preparing the start-up cache";

    @RegisterExtension
    final Sample sample = new Sample();

    private final Path cache = Tools.scratch("cache");

    /** Whether Spark's classes came from an archive, in the driver and in each executor. */
    private List<Boolean> run(boolean builderExpected, String... options) throws IOException {
        Path logs = Tools.scratch("classes");
        String logging = "-Xlog:class+load:file=" + logs + "/%p.log";
        List<String> all = new ArrayList<>(List.of(
                "-Dspark.master=local-cluster[1,1,1024]",
                "-Dspark.driverJavaOptions=" + logging,
                "-Dspark.executorJavaOptions=" + logging));
        all.addAll(List.of(options));
        Build build =
                sample.submit("Sum", all.toArray(String[]::new)).succeeds().says("sum=25");
        assertThat(build.output().contains(PREPARING)).as(build.output()).isEqualTo(builderExpected);
        Sample.awaitCacheBuilder(cache);
        List<Boolean> shared = new ArrayList<>();
        for (Path log : Storage.children(logs)) {
            shared.add(Files.readString(log).contains("org.apache.spark.SparkEnv source: shared objects file"));
        }
        return shared;
    }

    @Test
    void isBuiltAfterTheFirstRunAndRebuiltWhenDamaged() throws IOException {
        sample.variable("XDG_CACHE_HOME", cache.toString());
        assertThat(run(false)).as("on a build server").containsExactly(false, false);

        sample.variable("CI", null);
        Path archives = Files.createDirectories(cache.resolve("spark-maven-plugin/archives"));
        for (int age = 1; age <= 5; age++) {
            Files.setLastModifiedTime(
                    Files.createDirectory(archives.resolve("old-" + age)),
                    FileTime.from(Instant.now().minus(Duration.ofDays(age))));
        }
        assertThat(run(true)).containsExactly(false, false);
        assertThat(Storage.children(archives))
                .hasSize(4)
                .doesNotContain(archives.resolve("old-4"), archives.resolve("old-5"));
        assertThat(run(false)).containsExactly(true, true);
        assertThat(run(false, "-Dspark.startupCache=false")).containsExactly(false, false);

        Path archive = Storage.children(archives).get(0).resolve("classes.jsa");
        archive.toFile().setWritable(true);
        try (RandomAccessFile damaged = new RandomAccessFile(archive.toFile(), "rw")) {
            damaged.seek(damaged.length() / 2);
            damaged.write(new byte[1 << 16]);
        }
        assertThat(run(true)).containsExactly(false, false);
        assertThat(run(false)).containsExactly(true, true);
    }

    @Test
    void aCacheFolderThatCannotBeWrittenCostsOnlySpeed() throws IOException {
        sample.ownCopy("no-cache")
                .variable("CI", null)
                .variable(
                        "XDG_CACHE_HOME",
                        Files.createFile(cache.resolve("a-file")).toString());

        assertThat(run(false)).containsExactly(false, false);
    }
}
