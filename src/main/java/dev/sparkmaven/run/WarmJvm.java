package dev.sparkmaven.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sparkmaven.companion.Wire;
import dev.sparkmaven.host.Host;
import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.LocalHost;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.host.Signal;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.runtime.Companion;
import dev.sparkmaven.runtime.LogFiles;
import dev.sparkmaven.runtime.Storage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A driver's JVM that warms up, and then runs one job. */
final class WarmJvm implements Running {

    private final Job started;
    private final Host host;
    private final Path scratch;
    private final CompletableFuture<Boolean> warm = new CompletableFuture<>();
    private final Running process;
    private volatile boolean handedOver;
    private volatile Lines output = (standardError, text) -> {};

    /** Starts one with the JVM options, settings and variables of this job. */
    WarmJvm(Request request, Prepared prepared, Job job, Events events) throws IOException, InterruptedException {
        Site site = prepared.site();
        this.started = jvmPart(job);
        // It outlives the run that it is modelled on, and so cannot share that run's private files.
        this.host = new LocalHost(request.project().directory());
        this.scratch = Files.createTempDirectory("spark-maven-");
        Submitter submitter = new Submitter(request, site.on(host), events);
        String logging = new LogFiles(site.spark().facts())
                .write(request.project().output(), request.logLevel())
                .toString();
        Job idle = started.withApplication(request.companion().toString())
                .withMain(Companion.WARM_DRIVER, List.of(scratch.toString(), logging));
        this.process = host.start(submitter.command(idle), new Lines() {
            @Override
            public void line(boolean standardError, String text) {
                route(standardError, text);
            }

            @Override
            public void idle() {
                output.idle();
            }
        });
    }

    /** What cannot change once a JVM runs. */
    private static Job jvmPart(Job job) {
        Settings settings = job.settings();
        for (String key : List.of(Keys.JARS, Keys.FILES, Keys.ARCHIVES, Keys.PACKAGES, "spark.extraListeners")) {
            settings = settings.without(key);
        }
        return job.with(settings).withApplication("").withMain("", List.of());
    }

    /** The warm-up prints nothing to standard output, and what it prints to standard error is not the job's. */
    private void route(boolean standardError, String text) {
        if (handedOver || !standardError) {
            output.line(standardError, text);
            return;
        }
        Optional<Wire.Kind> signal = Signal.endOf(text).map(Signal::kind);
        if (signal.equals(Optional.of(Wire.Kind.WARM))) {
            warm.complete(true);
        }
        handedOver = signal.equals(Optional.of(Wire.Kind.HANDED_OVER));
    }

    boolean fits(Job job) {
        return !process.exit().isDone() && started.equals(jvmPart(job));
    }

    CompletableFuture<Boolean> warm() {
        return warm;
    }

    /** Returns false if the JVM ended in its warm-up, and so has run nothing. */
    boolean run(List<String> submitArguments, Lines jobOutput) throws IOException, InterruptedException {
        output = jobOutput;
        Storage.write(
                scratch.resolve("job"),
                submitArguments.stream()
                        .map(word -> Wire.encode(word) + "\n")
                        .collect(joining())
                        .getBytes(UTF_8));
        Waiting.forAny(warm, process.exit());
        return warm.isDone();
    }

    @Override
    public CompletableFuture<Integer> exit() {
        return process.exit();
    }

    @Override
    public void close() {
        process.close();
        host.close();
        try {
            Storage.delete(scratch);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
