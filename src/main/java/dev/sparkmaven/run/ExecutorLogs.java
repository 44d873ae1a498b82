package dev.sparkmaven.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Platform;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.runtime.LogFiles;
import dev.sparkmaven.runtime.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Brings the output of {@code local-cluster} executors, which Spark writes to files, into the run. */
final class ExecutorLogs implements AutoCloseable {

    private static final Duration POLL = Duration.ofMillis(100);

    private final Path home;
    private final Path work;
    private final Function<String, Lines> outputs;
    private final Map<Path, Tail> tails = new HashMap<>();
    private final CompletableFuture<Boolean> closing = new CompletableFuture<>();
    private final CompletableFuture<Boolean> reading;

    private ExecutorLogs(Path home, Function<String, Lines> outputs) {
        this.home = home;
        this.work = home.resolve("work");
        this.outputs = outputs;
        this.reading = Waiting.inBackground("executor-logs", () -> {
            for (boolean last = false; !last; readNew(last)) {
                last = Waiting.forAny(POLL, closing);
            }
            return true;
        });
    }

    /**
     * Workers write under {@code SPARK_HOME}, which is shared and may be read-only. So the run gets a home of its own,
     * made of links.
     */
    static ExecutorLogs follow(Path sparkHome, Path output, Function<String, Lines> outputs) throws IOException {
        Path home = Files.createTempDirectory(output, "home-");
        for (Path entry : Storage.children(sparkHome)) {
            if (!entry.endsWith("work")) {
                link(entry, home.resolve(entry.getFileName()));
            }
        }
        return new ExecutorLogs(home, outputs);
    }

    /** Windows lets few users make symbolic links. */
    private static void link(Path source, Path target) throws IOException {
        if (!Platform.WINDOWS) {
            Files.createSymbolicLink(target, source);
        } else if (source.endsWith("jars") || source.endsWith("conf")) {
            Files.createDirectory(target);
            for (Path file : Storage.children(source)) {
                Storage.linkOrCopy(file, target.resolve(file.getFileName()));
            }
        }
    }

    Path home() {
        return home;
    }

    /** What a worker writes above a JVM's own output. The command in it may hold the relay's token. */
    static boolean isBanner(String line) {
        return line.startsWith("Spark Executor Command: ")
                || line.startsWith("Launch Command: ")
                || line.equals("=".repeat(40));
    }

    private void readNew(boolean last) throws IOException {
        for (Path application : Storage.children(work)) {
            for (Path executor : Storage.children(application)) {
                for (Path file : List.of(executor.resolve("stderr"), executor.resolve("stdout"))) {
                    if (Files.exists(file)) {
                        tails.computeIfAbsent(
                                        file,
                                        found -> new Tail(found, outputs.apply("executor " + executor.getFileName())))
                                .readNew(last);
                    }
                }
            }
        }
    }

    /** Reads the rest. The executors must have ended. */
    void drain() {
        closing.complete(true);
        reading.exceptionally(unreadable -> false).join();
    }

    @Override
    public void close() throws IOException {
        drain();
        Storage.delete(home);
    }

    private static final class Tail {
        private static final int PAGE = 1 << 20;

        private final Path file;
        private final Lines output;
        private final boolean standardError;
        private long offset;
        private boolean pastBanner;
        private boolean stopping;

        Tail(Path file, Lines output) {
            this.file = file;
            this.output = output;
            this.standardError = file.endsWith("stderr");
            this.pastBanner = !standardError;
        }

        void readNew(boolean last) throws IOException {
            while (Files.size(file) > offset) {
                byte[] page;
                try (InputStream content = Files.newInputStream(file)) {
                    content.skipNBytes(offset);
                    page = content.readNBytes(PAGE);
                }
                int whole = new String(page, ISO_8859_1).lastIndexOf('\n') + 1;
                if (whole == 0 && !last && page.length < PAGE) {
                    return;
                }
                int length = whole == 0 ? page.length : whole;
                offset += length;
                new String(page, 0, length, UTF_8).lines().forEach(this::pass);
                output.idle();
            }
        }

        private void pass(String line) {
            pastBanner |= !line.isEmpty() && !isBanner(line);
            // A worker ends its executors with a signal, and may then write the end of their log twice.
            stopping |= standardError
                    && (line.endsWith("Driver commanded a shutdown") || line.endsWith("RECEIVED SIGNAL TERM"));
            if (pastBanner) {
                output.line(
                        standardError, stopping && line.indexOf(LogFiles.QUIET) != 0 ? LogFiles.QUIET + line : line);
            }
        }
    }
}
