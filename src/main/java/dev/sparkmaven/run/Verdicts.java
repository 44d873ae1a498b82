package dev.sparkmaven.run;

import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.cluster.ClusterJobs;
import dev.sparkmaven.cluster.ClusterManager;
import dev.sparkmaven.cluster.JobStatus;
import dev.sparkmaven.companion.probe.Probe;
import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.State;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.report.failure.Diagnosis;
import java.io.IOException;
import java.util.Optional;

/** The words for how a job ended. */
final class Verdicts {

    private Verdicts() {}

    /** In client mode the process is the driver, whatever a cluster manager records. */
    static Outcome ofExit(int exitCode, Site site) {
        if (exitCode == 0) {
            return new Outcome(State.SUCCEEDED, null, 0, null);
        }
        if (site.host().lostConnection(exitCode)) {
            return Outcome.of(
                    State.UNKNOWN,
                    "The connection to " + site.host().name() + " was lost, so the job's result is unknown."
                            + " The host ends a driver that has lost its build.");
        }
        return new Outcome(State.FAILED, null, exitCode, "The job failed with exit code " + exitCode + ".");
    }

    static Outcome of(JobStatus status, ClusterManager manager) {
        String cause = switch (status.state()) {
            case SUCCEEDED, RUNNING -> null;
            case FAILED -> "The job failed: " + status.summary() + ".";
            case KILLED -> "The job was killed: " + status.summary() + ".";
            case UNKNOWN ->
                "The state of " + status.id() + " is unknown: " + status.details() + ". It may still be running."
                        + Diagnosis.row(
                                "To find out",
                                "mvn spark:status -Dspark.id=" + status.id() + "\nor: "
                                        + manager.statusByHand(status.id()));
        };
        return new Outcome(status.state(), status.id(), status.exitCode(), cause);
    }

    /** Kills a stopped run's job, and adds to the reason for the stop whether that is certain. */
    static Outcome afterKill(
            Outcome stopped, Optional<String> id, String tag, ClusterManager manager, ClusterJobs jobs, Events events) {
        if (id.isEmpty() && !manager.findsByTag()) {
            return notKilled(stopped, "<id>", "spark-submit had not yet told its id", manager);
        }
        events.info("Killing " + id.orElse("the job") + " on the cluster...");
        JobStatus status;
        try {
            // A tag also finds what a job has besides its driver.
            status = jobs.kill(manager.findsByTag() ? Probe.TAG + tag : id.orElseThrow());
        } catch (IOException | InterruptedException | SetupException e) {
            status = JobStatus.unknown(tag, requireNonNullElse(e.getMessage(), e.toString()));
        }
        String known = id.orElse(status.id().startsWith(Probe.TAG) || !status.hasEnded() ? null : status.id());
        if (!status.hasEnded()) {
            String reason = status.state() == State.UNKNOWN ? status.details() : "it is still " + status.managerState();
            return notKilled(
                            stopped,
                            requireNonNullElse(known, "<id>"),
                            reason + (known == null ? "; its tag is " + tag : ""),
                            manager)
                    .withId(known);
        }
        String confirmation = known == null
                ? "Nothing of the job is on the cluster."
                : known + " has ended on the cluster (" + status.managerState() + ").";
        return stopped.withId(known).withCause(stopped.cause() + " " + confirmation);
    }

    private static Outcome notKilled(Outcome stopped, String id, String reason, ClusterManager manager) {
        return Outcome.of(
                State.UNKNOWN,
                stopped.cause() + " The job may still be running, since its kill is not confirmed: " + reason + "."
                        + howToStop(id, manager));
    }

    private static String howToStop(String id, ClusterManager manager) {
        return Diagnosis.row("To stop it", "mvn spark:kill -Dspark.id=" + id + "\nor: " + manager.killByHand(id));
    }
}
