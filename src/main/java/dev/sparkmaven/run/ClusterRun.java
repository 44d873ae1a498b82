package dev.sparkmaven.run;

import dev.sparkmaven.cluster.ClusterJobs;
import dev.sparkmaven.cluster.ClusterManager;
import dev.sparkmaven.cluster.JobStatus;
import dev.sparkmaven.cluster.ProbedJobs;
import dev.sparkmaven.companion.probe.Probe;
import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.State;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.report.failure.Diagnosis;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Runs a job whose driver is on the cluster. spark-submit only hands it over; the manager tells how it goes. */
final class ClusterRun {

    /** How long a stopped run waits for the id without which it cannot kill the job. */
    private static final Duration ID_PATIENCE = Duration.ofSeconds(20);

    private final Request request;
    private final Prepared prepared;
    private final Events events;
    private final Stop stop;
    private final Site site;
    private final ClusterManager manager;
    private final DriverOutput driver;
    private final Errands errands;

    ClusterRun(Request request, Prepared prepared, Events events, Stop stop) {
        this.request = request;
        this.prepared = prepared;
        this.events = events;
        this.stop = stop;
        this.site = prepared.site();
        this.manager = site.manager().orElseThrow();
        this.driver = prepared.driver();
        this.errands = new Errands(request, site, events);
    }

    Ending execute(Cleanup cleanup) throws IOException, InterruptedException {
        Command command = stop.interrupting(() -> prepared.submitter().command(prepared.job()));
        // From here on the job before this one is not the last, even if this one's id is never learnt.
        remember(handle().orElse(""), "");
        Running submission = cleanup.add(site.host().start(command, driver.marked("")));
        Waiting.forAny(driver.identified(), submission.exit(), stop.requested());
        if (stop.requested().isDone()) {
            if (!manager.findsByTag()) {
                Waiting.forAny(ID_PATIENCE, driver.identified(), submission.exit());
            }
            submission.close();
            driver.id().ifPresent(id -> remember(id, ""));
            return kill("");
        }
        if (!driver.identified().isDone()) {
            Optional<Ending> failure = identify(submission.exit().join());
            if (failure.isPresent()) {
                return failure.get();
            }
        }
        String id = driver.identified().join();
        remember(id, "");
        if (!request.waits()) {
            events.info("Not waiting for the job. spark:status, spark:logs and spark:kill act on it.");
            return new Ending(Outcome.running(id));
        }
        return follow(id);
    }

    private void remember(String id, String masterUi) {
        new LastJob(id, masterUi).remember(request, site, events);
    }

    /** What finds the job on its cluster before spark-submit has told an id. */
    private Optional<String> handle() {
        return manager.idOf(prepared.job())
                .or(() -> Optional.of(Probe.TAG + prepared.tag()).filter(tag -> manager.findsByTag()));
    }

    /** Learns the id of a job whose spark-submit has ended without telling it. */
    private Optional<Ending> identify(int exitCode) throws IOException, InterruptedException {
        if (exitCode != 0 && !site.host().lostConnection(exitCode)) {
            return Optional.of(new Ending(new Outcome(
                    State.FAILED,
                    null,
                    exitCode,
                    "spark-submit failed with exit code " + exitCode + ", before the cluster had accepted the job.")));
        }
        if (exitCode == 0) {
            manager.idOf(prepared.job()).ifPresent(driver::identify);
        }
        if (exitCode == 0 && driver.id().isEmpty() && manager.findsByTag()) {
            Optional.of(errands.probe().status(Probe.TAG + prepared.tag()))
                    .filter(status -> status.state() != State.UNKNOWN)
                    .ifPresent(status -> driver.identify(status.id()));
        }
        String reason = exitCode == 0
                ? "spark-submit ended without telling the job's id"
                : "The connection to " + site.host().name() + " was lost during the submission";
        return driver.id().isPresent()
                ? Optional.empty()
                : Optional.of(new Ending(Outcome.of(
                        State.UNKNOWN,
                        reason + ", so the job may be running."
                                + Diagnosis.row(
                                        "To find out",
                                        handle().isPresent()
                                                ? "mvn spark:status"
                                                : manager.statusByHand("the newest job")))));
    }

    private Ending follow(String id) throws InterruptedException {
        Lines output = prepared.logging().isUsers()
                ? driver.marked("")
                : driver.unmarked(new SiteLog(
                        request.logLevel(), prepared.assembly().program().ownClasses()));
        Following following = new Following(events, driver, output);
        JobStatus status;
        try {
            status = following.follow(withLogs(id, following), id, site.host(), stop.requested());
        } catch (IOException | SetupException e) {
            status = JobStatus.unknown(id, String.valueOf(e.getMessage()));
        }
        // A job that had ended when the stop came keeps its own result.
        boolean stopped = stop.requested().isDone()
                && !(status.hasEnded() && stop.requested().join().state() == State.KILLED);
        return stopped
                ? kill(status.state() == State.RUNNING ? " The job was " + status.managerState() + "." : "")
                : new Ending(Verdicts.of(status, manager), status.details());
    }

    /** Behind a REST port, the way to the logs is known only once the driver has reported its master. */
    private ClusterJobs withLogs(String id, Following following) throws IOException, InterruptedException {
        boolean rest = prepared.job().settings().isTrue("spark.master.rest.enabled");
        if (!rest
                || site.target().masterUi() != null
                || prepared.driversMaster().isEmpty()) {
            return errands.jobs();
        }
        ProbedJobs jobs = errands.probe();
        CompletableFuture<String> master = prepared.driversMaster().get();
        following.follow(jobs.withMasterUi(Probe.NO_LOGS), id, site.host(), stop.requested(), master);
        remember(id, master.getNow(""));
        return jobs.withMasterUi(master.getNow(""));
    }

    private Ending kill(String state) {
        Outcome stopped = stop.requested().join();
        String context = state
                + prepared.debugging()
                        .flatMap(Debugging::absence)
                        .filter(absence -> stopped.state() == State.KILLED)
                        .map(absence -> " " + absence)
                        .orElse("");
        return new Ending(Verdicts.afterKill(
                stopped.withCause(stopped.cause() + context),
                driver.id(),
                prepared.tag(),
                manager,
                errands.jobs(),
                events));
    }
}
