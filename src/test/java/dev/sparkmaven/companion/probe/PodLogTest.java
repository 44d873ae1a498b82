package dev.sparkmaven.companion.probe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.host.Signal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

class PodLogTest {

    private static Callable<InputStream> stream(String text) {
        return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    @Test
    void aNewStreamGoesOnAfterTheLastLineThatWasShown() throws Exception {
        ByteArrayOutputStream reported = new ByteArrayOutputStream();
        PrintStream usual = System.err;
        System.setErr(new PrintStream(reported));
        try {
            PodLog log = new PodLog();
            log.follow(stream("2026-01-01T00:00:01.000000000Z one\n2026-01-01T00:00:02.000000000Z two\n"), true);
            log.follow(stream("2026-01-01T00:00:02.000000000Z two\n2026-01-01T00:00:03.000000000Z two\n"), true);
        } finally {
            System.setErr(usual);
        }

        assertThat(reported.toString(UTF_8).lines().flatMap(line -> Signal.endOf(line).stream()))
                .extracting(signal -> signal.field(0))
                .containsExactly("one", "two", "two");
    }
}
