package dev.sparkmaven.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.host.LocalHost;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.PropertiesText;
import dev.sparkmaven.job.Secrets;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.report.Events;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmitterTest {

    private static final int LONGEST_WINDOWS_COMMAND = 32_767;

    @Test
    void aThousandJarsGoIntoAFileSoThatWindowsTakesTheCommand(@TempDir Path directory) throws Exception {
        List<String> jars = IntStream.range(0, 1000)
                .mapToObj(i -> "C:\\Users\\my name\\.m2\\repository\\library-" + i + ".jar")
                .toList();
        Settings settings = new Settings(Map.of(), Map.of("spark.site", "kept")).withList(Keys.JARS, jars);
        Job job = new Job("a.Main", "job.jar", List.of(), settings, List.of(), Map.of());

        try (LocalHost host = new LocalHost(directory)) {
            Site site = new Site(host, null, settings, null, Optional.empty());
            Events events = new Events(List.of(), Secrets.find(Map.of(), List.of(), List.of()));
            List<String> arguments = new Submitter(null, site, events).arguments(job, false);

            assertThat(String.join(" ", arguments))
                    .hasSizeLessThan(LONGEST_WINDOWS_COMMAND)
                    .startsWith("--properties-file");
            assertThat(PropertiesText.parse(Files.readString(Path.of(arguments.get(1)))))
                    .containsOnly(Map.entry(Keys.JARS, String.join(",", jars)), Map.entry("spark.site", "kept"));
        }
    }
}
