package dev.sparkmaven.run;

import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.report.Terminal;
import dev.sparkmaven.runtime.ClassFiles;
import dev.sparkmaven.runtime.Library;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Runs each job in a JVM that has warmed up since the one before. No JVM runs two jobs. */
final class WarmLauncher implements Launcher, AutoCloseable {

    /** A job that runs longer shares its cores with the next JVM's warm-up, so that a restart is quick too. */
    private static final Duration HEAD_START = Duration.ofSeconds(15);

    private final Terminal terminal;
    private final Request request;
    private @Nullable WarmJvm spare;
    private @Nullable Boolean librariesAllowIt;
    private CompletableFuture<?> preparing = CompletableFuture.completedFuture(true);
    private volatile boolean closed;

    WarmLauncher(Request request, Terminal terminal) {
        this.request = request;
        this.terminal = terminal;
    }

    @Override
    public Running start(Prepared prepared, Job job, Lines output) throws IOException, InterruptedException {
        if (!canWarm(prepared, job)) {
            return COLD.start(prepared, job, output);
        }
        Waiting.forAny(preparing);
        Running driver = startWarm(prepared, job, output).orElse(null);
        Running started = driver != null ? driver : COLD.start(prepared, job, output);
        preparing = Waiting.inBackground("warm-up", () -> {
            started.endsWithin(HEAD_START);
            prepareNext(prepared, job);
            return true;
        });
        return started;
    }

    private Optional<Running> startWarm(Prepared prepared, Job job, Lines output)
            throws IOException, InterruptedException {
        WarmJvm jvm = takeSpare();
        boolean running = false;
        try {
            running =
                    jvm != null && jvm.fits(job) && jvm.run(prepared.submitter().arguments(job, false), output);
            return running ? Optional.ofNullable(jvm) : Optional.empty();
        } finally {
            if (jvm != null && !running) {
                jvm.close();
            }
        }
    }

    private boolean canWarm(Prepared prepared, Job job) throws IOException {
        if (librariesAllowIt == null) {
            // Hadoop looks for its plug-ins once in a JVM's life, which would be before the job's jars are there.
            librariesAllowIt = true;
            for (Library library : prepared.assembly().program().jars()) {
                librariesAllowIt &= !ClassFiles.hasEntry(library.file(), "META-INF/services/org.apache.hadoop.");
            }
        }
        // An agent of the user's would instrument the warm-up too, or hold its port against the running job.
        boolean hasAgent = job.settings().javaOptions(Keys.DRIVER_JAVA_OPTIONS).stream()
                .anyMatch(option -> option.matches("-(javaagent|agent|Xrun|Dcom\\.sun\\.management).*"));
        return librariesAllowIt
                && !hasAgent
                && prepared.site().driverRunsHere()
                && prepared.site().master().kind() == Master.Kind.LOCAL
                && !prepared.logging().usersOption();
    }

    private synchronized void prepareNext(Prepared prepared, Job job) throws IOException, InterruptedException {
        if (!closed) {
            spare = new WarmJvm(
                    request,
                    prepared,
                    job,
                    new Events(List.of(), request.secrets(job.settings().effective())));

            spare.warm().thenRun(() -> terminal.info().accept("A warm JVM is ready for the next run."));
        }
    }

    private synchronized @Nullable WarmJvm takeSpare() {
        WarmJvm taken = spare;
        spare = null;
        return taken;
    }

    @Override
    public void close() {
        closed = true;
        Optional.ofNullable(takeSpare()).ifPresent(WarmJvm::close);
    }
}
