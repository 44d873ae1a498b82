package dev.sparkmaven.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogViewTest {

    private static final List<String> KINDS =
            List.of("27/01/02 10:00:00 INFO A: line ", "27/01/02 10:00:00 ERROR B: line ", "caf\u00e9 line ");

    @Test
    void anyWindowOfAGrowingLogEqualsTheFilteredLines(@TempDir Path directory) throws IOException {
        Random random = new Random(10);
        Path file = Files.createFile(directory.resolve("job.log"));
        for (String search : List.of("", "77")) {
            Files.writeString(file, "");
            LogView view = new LogView(file, new LogView.Filter(Set.of(LineLevel.ERROR, LineLevel.OUTPUT), search));
            List<String> expected = new ArrayList<>();
            for (int round = 0; round < 20; round++) {
                List<String> lines = random.ints(3000, 0, 100_000)
                        .mapToObj(number -> KINDS.get(number % 3) + number)
                        .toList();
                lines.stream()
                        .filter(line -> !line.contains("INFO") && line.contains(search))
                        .forEach(expected::add);
                Files.write(file, lines, StandardOpenOption.APPEND);
                int from = random.nextInt(expected.size() - 20);

                assertThat(view.window(from, 20).rows())
                        .extracting(LogView.Row::text)
                        .isEqualTo(expected.subList(from, from + 20));
                assertThat(view.window(-1, 1).rows())
                        .extracting(LogView.Row::text)
                        .containsExactly(expected.get(expected.size() - 1));
                assertThat(view.window(0, 0).total()).isEqualTo(expected.size());
            }
        }
    }

    @Test
    void aTraceHasItsRecordsLevelAndAnUnfinishedLineWaits(@TempDir Path directory) throws IOException {
        Path file = Sample.write(
                directory.resolve("job.log"),
                "[executor 1] 27/01/02 10:00:00 WARN A: lost\n\tat a.B.c(B.java:1)\nplain\nunfini");

        assertThat(new LogView(file, new LogView.Filter(Set.of(LineLevel.values()), ""))
                        .window(0, 9)
                        .rows())
                .extracting(LogView.Row::level)
                .containsExactly(LineLevel.WARN, LineLevel.WARN, LineLevel.OUTPUT);
    }
}
