package dev.sparkmaven.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Resource;
import dev.sparkmaven.testing.Sample;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarsTest {

    @TempDir
    Path directory;

    private Path classFile(String name, int java) throws IOException {
        Path file = directory.resolve("classes/" + name);
        Files.createDirectories(file.getParent());
        return Files.write(
                file,
                ByteBuffer.allocate(8).putInt(0xCAFEBABE).putInt(java + 44).array());
    }

    @Test
    void theSameClassesGiveTheSameJar() throws IOException {
        Path file = classFile("a/B.class", 8);
        Path first = ThinJar.pack(directory.resolve("classes"), directory.resolve("first.jar"))
                .file();
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));

        assertThat(ThinJar.pack(directory.resolve("classes"), directory.resolve("second.jar"))
                        .file())
                .hasSameBinaryContentAs(first);
    }

    @Test
    void newerClassesInAMultiReleaseJarRaiseNoAlarm() throws IOException {
        classFile("META-INF/versions/21/a/B.class", 21);
        classFile("module-info.class", 9);
        classFile("a/B.class", 8);

        ThinJar jar = ThinJar.pack(directory.resolve("classes"), directory.resolve("library.jar"));

        assertThat(jar.javaVersion()).isEqualTo(8);
        assertThat(ClassFiles.javaVersion(jar.file())).isEqualTo(8);
    }

    @Test
    void jarsOfTheSameNameOrWithACommaGetOthers() throws IOException {
        try (ShippedFiles files = new ShippedFiles()) {
            Path first = Sample.write(directory.resolve("a/core.jar"), "first");

            assertThat(files.jar(first)).isEqualTo(first.toString());
            assertThat(Path.of(files.jar(Sample.write(directory.resolve("b/core.jar"), "second"))))
                    .hasFileName("2-core.jar")
                    .hasContent("second");
            assertThat(files.jar(Sample.write(directory.resolve("c,d/e,f.jar"), "third")))
                    .doesNotContain(",");
            assertThatThrownBy(() -> files.item(
                            Keys.FILES,
                            new Resource(directory.resolve("b/core.jar").toString(), null)))
                    .hasMessageContaining("alias");
        }
    }

    @Test
    void aLogFileInTheOtherGenerationsFormatIsNotUsed() throws IOException {
        LogFiles logFiles =
                new LogFiles(new SparkFacts("", "", "3.5.5", "2.12", OptionalInt.empty(), List.of(), Map.of()));
        List<String> warnings = new ArrayList<>();

        assertThat(logFiles.usersAmong(
                        List.of(Sample.write(directory.resolve("log4j2.properties"), "log4j.rootCategory=WARN")),
                        warnings::add))
                .isEmpty();
        assertThat(warnings).singleElement().asString().contains("format of log4j 1");
        assertThat(logFiles.option("C:\\my job\\log4j2.xml"))
                .isEqualTo("-Dlog4j2.configurationFile=file:/C:/my%20job/log4j2.xml");
    }
}
