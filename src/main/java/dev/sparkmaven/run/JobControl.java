package dev.sparkmaven.run;

import dev.sparkmaven.cluster.ClusterJobs;
import dev.sparkmaven.cluster.ClusterManager;
import dev.sparkmaven.cluster.JobStatus;
import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.State;
import dev.sparkmaven.report.Console;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.report.ResultFile;
import dev.sparkmaven.report.Terminal;
import dev.sparkmaven.report.failure.Diagnosis;
import dev.sparkmaven.runtime.ThinJar;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Acts on a job that is already on a cluster. */
public final class JobControl {

    public enum Action {
        STATUS,
        LOGS,
        KILL
    }

    private final Request request;
    private final Events events;

    public JobControl(Request request, Terminal terminal) {
        this.request = request;
        this.events = request.events(new Console(terminal));
    }

    /**
     * Returns an outcome that passes if the job runs or has succeeded; for a kill, if it has ended; for logs, if it is
     * known.
     *
     * @param givenId or null for the project's last job on this target
     */
    public Outcome perform(Action action, @Nullable String givenId, Stop stop) {
        try (Cleanup cleanup = new Cleanup(events::warn)) {
            return events.finish(
                    stop.interrupting(() -> perform(action, givenId, Site.open(request, events, cleanup), cleanup)));
        } catch (SetupException | IOException | InterruptedException e) {
            return events.finish(
                    stop.requested().isDone()
                            ? Outcome.of(State.UNKNOWN, "The build was interrupted. The job is left as it is.")
                            : Outcome.of(State.FAILED, SetupException.describe(e)));
        }
    }

    private Outcome perform(Action action, @Nullable String givenId, Site site, Cleanup cleanup)
            throws IOException, InterruptedException {
        ClusterManager manager = site.manager()
                .orElseThrow(() -> new SetupException("The master is "
                        + site.master().url() + ", which keeps no jobs. Give the profile that the job was submitted"
                        + " with, as in -Pstaging."));
        Optional<LastJob> last = LastJob.on(request, site);
        String id = givenId != null
                ? givenId
                : last.map(LastJob::id)
                        .orElseThrow(() -> new SetupException("This project has submitted no job to "
                                + site.master().url() + " from " + site.host().name()
                                + ". Name one with -Dspark.id=..."));
        if (site.steps().isPresent() && id.startsWith("application_")) {
            // A job that was debugged on EMR is no step.
            return perform(action, id, Site.throughShell(request, events, cleanup), cleanup);
        }
        if (givenId != null && !manager.idSyntax().matcher(id).matches()) {
            throw new SetupException("-Dspark.id is '" + id + "', which is not the id of one job on "
                    + site.master().url() + ". Such an id has the form " + manager.idSyntax() + ".");
        }
        Errands errands = new Errands(request, site, events);
        ClusterJobs jobs = last.map(LastJob::masterUi)
                .filter(known -> !known.isEmpty() && site.target().masterUi() == null)
                .<ClusterJobs>map(errands.probe()::withMasterUi)
                .orElseGet(errands::jobs);
        return switch (action) {
            case STATUS -> status(jobs.status(id), manager);
            case KILL -> kill(jobs.kill(id), manager);
            case LOGS -> logs(jobs, id, site, manager);
        };
    }

    private Outcome status(JobStatus status, ClusterManager manager) {
        events.info(status.summary());
        Outcome outcome = Verdicts.of(status, manager);
        new ResultFile(request.project().output(), events::warn)
                .write(events.secrets().mask(outcome));
        return outcome;
    }

    private Outcome kill(JobStatus status, ClusterManager manager) {
        if (!status.hasEnded()) {
            return Outcome.of(
                    State.UNKNOWN,
                    "The kill is not confirmed, so the job may still be running: " + status.summary() + "."
                            + Diagnosis.row("To stop it", manager.killByHand(status.id())));
        }
        status(status, manager);
        return new Outcome(State.SUCCEEDED, status.id(), null, null);
    }

    private Outcome logs(ClusterJobs jobs, String id, Site site, ClusterManager manager)
            throws IOException, InterruptedException {
        // What an old log asks for, such as a stop, is nothing to act on.
        DriverOutput driver = new DriverOutput(site, events, new Stop());
        Set<String> ownClasses = ThinJar.classesIn(request.project().classes());
        JobStatus status = new Following(events, driver, driver.unmarked(new SiteLog(request.logLevel(), ownClasses)))
                .follow(jobs, id, site.host());
        return status.hasEnded() ? new Outcome(State.SUCCEEDED, id, null, null) : Verdicts.of(status, manager);
    }
}
