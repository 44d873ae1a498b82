package dev.sparkmaven.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.job.Secrets;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConsoleTest {

    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final List<String> log = new ArrayList<>();

    private Events on(boolean interactive) {
        PrintStream stream = new PrintStream(screen, true, UTF_8);
        return new Events(
                List.of(new Console(new Terminal(log::add, log::add, stream, stream, interactive))),
                Secrets.find(Map.of(), List.of(), List.of("hunter2")));
    }

    @Test
    void aTerminalGetsABarThatMakesWayForOutput() {
        Events events = on(true);

        events.publish(new Event.Stage(3, "count", 4, 2, 0, "running"));
        events.output("executor 1", false, false, "hunter2");
        events.output("", true, true, "chatter");
        events.publish(new Event.Stage(3, "count", 4, 4, 0, "done"));

        assertThat(screen.toString(UTF_8).split("\r\u001b\\[2K", -1))
                .containsExactly(
                        "",
                        "\u001b[?7lStage 3 [============            ] 2/4 tasks  count\u001b[?7h",
                        "[executor 1] *****\n");
        assertThat(log).isEmpty();
    }

    @Test
    void aBuildLogGetsFewPlainLinesHoweverManyStagesThereAre() {
        Events events = on(false);

        IntStream.range(0, 1000).forEach(stage -> events.publish(new Event.Stage(stage, "count", 4, 4, 0, "done")));

        assertThat(log).startsWith("Stage 0 (count): 4/4 tasks, done").hasSizeLessThan(10);
        assertThat(screen.size()).isZero();
    }
}
