package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.runtime.ClassFiles;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The release build, from a copy of the sources. */
@Tag("clusters")
class ReleaseIT {

    @RegisterExtension
    final Sample sample = new Sample();

    private static Path build(String... options) throws IOException {
        Path copy = Tools.scratch("release");
        for (String folder : List.of("src/main", "src/companion")) {
            FileUtils.copyDirectoryStructure(
                    new File(folder), copy.resolve(folder).toFile());
        }
        for (String file : List.of("pom.xml", "LICENSE")) {
            Files.copy(Path.of(file), copy.resolve(file));
        }
        Tools.mvn(Stream.concat(Stream.of("-f", copy.toString(), "-Prelease", "package"), Stream.of(options))
                .toArray(String[]::new));
        return copy;
    }

    @Test
    void isReproducibleAndRunsAJobFromAnEmptyRepository() throws IOException {
        Path first = build();
        Path second = build();

        for (String jar : List.of(".jar", "-sources.jar", "-javadoc.jar")) {
            assertThat(second.resolve("target/spark-maven-plugin" + jar))
                    .hasSameBinaryContentAs(first.resolve("target/spark-maven-plugin" + jar));
        }
        Path plugin = first.resolve("target/spark-maven-plugin.jar");
        assertThat(ClassFiles.hasEntry(plugin, "META-INF/LICENSE") && ClassFiles.hasEntry(plugin, "META-INF/m2e/"))
                .isTrue();
        assertThat(ClassFiles.hasEntry(
                        first.resolve("target/spark-maven-plugin-sources.jar"), "dev/sparkmaven/companion/Entry.java"))
                .isTrue();

        sample.example()
                .repository(Tools.scratch("repository"))
                .variable("XDG_CACHE_HOME", Tools.scratch("cache").toString());
        sample.mvn("org.apache.maven.plugins:maven-install-plugin:3.2.0:install-file", "-Dfile=" + plugin)
                .succeeds();
        sample.mvn("spark:submit").succeeds().says("Oslo");
    }
}
