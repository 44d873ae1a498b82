package dev.sparkmaven.run;

import dev.sparkmaven.job.Durations;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.State;
import dev.sparkmaven.report.Console;
import dev.sparkmaven.report.Event;
import dev.sparkmaven.report.EventReader;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.report.LogFile;
import dev.sparkmaven.report.ResultFile;
import dev.sparkmaven.report.Terminal;
import dev.sparkmaven.report.failure.Diagnosis;
import dev.sparkmaven.report.failure.JobCode;
import dev.sparkmaven.report.failure.LiveAdvice;
import dev.sparkmaven.runtime.ShippedFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** One run of a job, from the request to the outcome, with nothing left behind. */
public final class Run {

    private final Request request;
    private final Terminal terminal;
    private final Stop stop;
    private final Launcher launcher;
    private final List<EventReader> readers;
    private final Events events;
    private final Diagnosis diagnosis = new Diagnosis();

    /**
     * Prepares a run in a new JVM.
     *
     * @param readers who gets the events, beyond the console and the files
     */
    public Run(Request request, Terminal terminal, Stop stop, List<EventReader> readers) {
        this(request, terminal, stop, Launcher.COLD, readers);
    }

    Run(Request request, Terminal terminal, Stop stop, Launcher launcher, List<EventReader> readers) {
        this.request = request;
        this.terminal = terminal;
        this.stop = stop;
        this.launcher = launcher;
        this.readers = readers;
        this.events = request.events(new Console(terminal), diagnosis);
    }

    /** The spark-submit command, ready for a shell. */
    public static String dryRun(Request request, Terminal terminal) throws IOException, InterruptedException {
        Events events = request.events(new Console(terminal));
        try (Cleanup cleanup = new Cleanup(terminal.warn())) {
            // The command names the copies, so they stay.
            return new Preparation(request, Site.open(request, events, cleanup), events, cleanup, new ShippedFiles())
                    .dryRun();
        } catch (SetupException e) {
            throw new SetupException(events.secrets().mask(String.valueOf(e.getMessage())));
        }
    }

    public Outcome execute() {
        Path output = request.project().output();
        try (LogFile log = new LogFile(output)) {
            events.add(log);
            events.add(new ResultFile(output, terminal.warn()));
            readers.forEach(events::add);
            events.publish(new Event.Started(request.job()
                    .conf()
                    .getOrDefault(Keys.NAME, request.project().name())));
            try {
                return events.finish(attempt());
            } catch (RuntimeException bug) {
                events.finish(Outcome.of(State.UNKNOWN, "The plugin has failed: " + bug));
                throw bug;
            }
        } catch (IOException e) {
            return Outcome.of(State.FAILED, "The log cannot be written to " + output + ": " + e);
        }
    }

    private Outcome attempt() {
        try (Cleanup cleanup = new Cleanup(events::warn)) {
            if (request.timeout() != null) {
                cleanup.add(stop.after(
                        request.timeout(),
                        "The job ran past its <timeout> of " + Durations.format(request.timeout()) + "."));
            }
            Prepared prepared = stop.interrupting(() -> new Preparation(
                            request,
                            Site.open(request, events, cleanup),
                            events,
                            cleanup,
                            cleanup.add(new ShippedFiles()))
                    .forRun(stop));
            Site site = prepared.site();
            JobCode code = new ProjectCode(
                    request.project(),
                    prepared.assembly(),
                    site.spark().facts(),
                    !site.target().isRemote());
            events.add(new LiveAdvice(
                    code,
                    advice -> events.warn(
                            prepared.debugging()
                                            .filter(Debugging::holdsExecutors)
                                            .isPresent()
                                    ? "The job has no executor because they wait for your debugger."
                                    : advice)));
            Ending ending = site.isDetached()
                    ? new ClusterRun(request, prepared, events, stop).execute(cleanup)
                    : new ClientRun(request, prepared, events, stop, cleanup, launcher).execute();
            return explained(ending, code, prepared.driver());
        } catch (SetupException | IOException | UncheckedIOException | InterruptedException e) {
            // An interruption shows as any of these.
            return stop.requested().getNow(Outcome.of(State.FAILED, SetupException.describe(e)));
        }
    }

    private Outcome explained(Ending ending, JobCode code, DriverOutput driver) {
        Outcome outcome = ending.outcome();
        if (outcome.passes()) {
            return outcome;
        }
        // A run that the plugin failed has its reason already, unless that is an exception in main.
        boolean explainable =
                outcome.state() == State.FAILED && (!stop.requested().isDone() || driver.outlivedFailedMain());
        return outcome.withCause(outcome.cause()
                + (explainable ? diagnosis.explain(ending.diagnostics(), code) : "")
                + Diagnosis.row(
                        "Log", request.project().output().resolve(LogFile.NAME).toString()));
    }
}
