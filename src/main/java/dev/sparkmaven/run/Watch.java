package dev.sparkmaven.run;

import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.Durations;
import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.job.State;
import dev.sparkmaven.report.Event;
import dev.sparkmaven.report.EventReader;
import dev.sparkmaven.report.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Builds on each save. A job that runs on this machine is then run again. Any other is submitted only on Enter, since
 * an editor's autosave must never start or kill a job on a cluster.
 */
public final class Watch {

    /** Builds the project. Maven allows that only on the goal's own thread. */
    public interface Builder {
        /** The changed files that a build would take up. It warns of the others. */
        Set<Path> sourcesAmong(Set<Path> changed);
        /** Empty if the build has failed and said why. */
        Optional<Request> build(Set<Path> changed) throws IOException;
    }

    private final Terminal terminal;
    private final SourceTree sources;
    private final Builder builder;
    private final List<EventReader> readers;

    private volatile Stop current = new Stop();
    private CompletableFuture<Outcome> running = CompletableFuture.completedFuture(Outcome.running(null));
    private CompletableFuture<Boolean> packed = CompletableFuture.completedFuture(true);

    public Watch(Terminal terminal, SourceTree sources, Builder builder, List<EventReader> readers) {
        this.terminal = terminal;
        this.sources = sources;
        this.builder = builder;
        this.readers = readers;
    }

    /** Ends the job that is running. Watching goes on. */
    public void stopJob(String reason) {
        current.request(State.KILLED, reason);
    }

    /** Watches until the stop. */
    public void until(Stop stop, Request unbuilt, InputStream keyboard) throws IOException, InterruptedException {
        boolean local = Site.runsHere(unbuilt);

        EnterKey enter = EnterKey.on(keyboard);
        stop.requested().thenAccept(stopped -> stopJob(String.valueOf(stopped.cause())));
        try (WarmLauncher launcher = new WarmLauncher(unbuilt, terminal)) {
            Optional<Request> built = builder.build(Set.of());
            for (boolean fresh = true; !stop.requested().isDone(); Waiting.forAny(sources.pause(), stop.requested())) {
                boolean asked = enter.wasPressed();
                Set<Path> changed = builder.sourcesAmong(sources.changes());
                if (local && (asked || !changed.isEmpty())) {
                    stopJob("The job is restarted.");
                    Waiting.forAny(running);
                }
                if (!changed.isEmpty()) {
                    // A run that is still packing its jar reads the classes.
                    Waiting.forAny(packed, running);
                    built = builder.build(changed);
                    fresh = true;
                }
                if ((fresh || asked) && !stop.requested().isDone()) {
                    react(built, local, asked, launcher);
                }
                fresh = false;
            }
        } finally {
            stopJob("Watching has ended.");
            Waiting.forAny(running);
        }
    }

    private void react(Optional<Request> built, boolean local, boolean asked, Launcher launcher) {
        if (built.isEmpty()) {
            terminal.warn().accept("The build has failed. Watching for the fix.");
        } else if (!running.isDone()) {
            terminal.info()
                    .accept("Compiled. The last job is still running, and is left alone."
                            + " Press Enter once it has ended.");
        } else if (local || asked) {
            start(
                    built.get(),
                    launcher,
                    local
                            ? "Watching for changes. Enter runs the job again, Ctrl-C ends."
                            : "Watching for changes. Enter submits, Ctrl-C ends.");
        } else {
            terminal.info().accept("Compiled. Press Enter to submit.");
        }
    }

    private void start(Request request, Launcher launcher, String prompt) {
        Stop stop = new Stop();
        CompletableFuture<Boolean> described = new CompletableFuture<>();
        List<EventReader> all = new ArrayList<>(readers);
        all.add(event -> {
            if (event instanceof Event.Described) {
                described.complete(true);
            }
        });
        current = stop;
        packed = described;
        long start = System.nanoTime();
        running = Waiting.inBackground("run", () -> {
                    Outcome outcome = new Run(request, terminal, stop, launcher, all).execute();
                    if (outcome.passes()) {
                        terminal.info()
                                .accept((outcome.state() == State.SUCCEEDED
                                                ? "The job succeeded in "
                                                : "The job was accepted in ")
                                        + Durations.format(Duration.ofNanos(System.nanoTime() - start)) + ".");
                    } else {
                        String.valueOf(outcome.cause()).lines().forEach(terminal.warn());
                    }
                    terminal.info().accept(prompt);
                    return outcome;
                })
                .whenComplete((outcome, bug) -> {
                    if (bug != null) {
                        terminal.warn().accept("The run broke off: " + bug);
                    }
                });
    }
}
