package dev.sparkmaven.emr;

import dev.sparkmaven.cluster.ClusterJobs;
import dev.sparkmaven.cluster.JobStatus;
import dev.sparkmaven.companion.probe.Probe;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.job.Durations;
import dev.sparkmaven.job.State;
import dev.sparkmaven.runtime.Companion;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.emr.model.Step;
import software.amazon.awssdk.services.emr.model.StepState;

/** Jobs as steps: their states, their logs, and how they are ended. */
record StepJobs(Steps steps, S3Store store, Optional<StepLogs> logs, Duration logWait, Path companionFolder)
        implements ClusterJobs {

    private static final Duration OUTAGE_TOLERATED = Duration.ofMinutes(15);
    private static final Duration KILL_TAKES_AT_MOST = Duration.ofSeconds(70);
    private static final Pattern TAG = Pattern.compile("^spark\\.yarn\\.tags=.*(spark-maven-\\w+)");

    @Override
    public JobStatus status(String id) {
        try {
            return Steps.status(steps.describe(id));
        } catch (IOException e) {
            return JobStatus.unknown(id, String.valueOf(e.getMessage()));
        }
    }

    @Override
    public Running follow(String id, Follower follower) {
        return new Polling(() -> {
            try {
                Step ended = awaitEnd(id, Instant.MAX, step -> follower.status(Steps.status(step)));
                showLogs(ended, follower);
            } catch (IOException e) {
                follower.status(JobStatus.unknown(id, String.valueOf(e.getMessage())));
            }
            return 0;
        });
    }

    /** Polls until the step has ended or the time is up. Throttling and outages say nothing of the job. */
    private Step awaitEnd(String id, Instant deadline, Consumer<Step> seen) throws IOException, InterruptedException {
        Backoff backoff = new Backoff();
        for (Instant answered = Instant.now(); ; backoff.pause()) {
            try {
                Step step = steps.describe(id);
                answered = Instant.now();
                seen.accept(step);
                if (Steps.status(step).state() != State.RUNNING || answered.isAfter(deadline)) {
                    return step;
                }
            } catch (IOException e) {
                if (Aws.isRefusal(e.getCause())
                        || Instant.now().isAfter(deadline)
                        || Instant.now().isAfter(answered.plus(OUTAGE_TOLERATED))) {
                    throw e;
                }
            }
        }
    }

    private void showLogs(Step step, Follower follower) throws InterruptedException {
        if (logs.isEmpty()) {
            follower.note("The cluster has no log URI, so the job's output is only on its nodes.");
            return;
        }
        try {
            StepLogs.Found found = logs.get().find(step);
            if (!found.whole() && step.status().state() == StepState.FAILED) {
                follower.note("Waiting up to " + Durations.format(logWait)
                        + " for EMR to copy the logs to S3. Ctrl-C ends the wait.");
                Backoff backoff = new Backoff();
                for (Instant deadline = Instant.now().plus(logWait);
                        !found.whole() && Instant.now().isBefore(deadline);
                        found = logs.get().find(step)) {
                    backoff.pause();
                }
            }
            logs.get().copy(found.driver().orElse(logs.get().folderOf(step)), follower.output());
            if (!found.whole()) {
                follower.note("The job's logs will be in " + logs.get().whereabouts(step)
                        + " within some five minutes. spark:logs shows them then.");
            }
        } catch (IOException e) {
            follower.note("The logs in " + logs.get().whereabouts(step) + " cannot be read: " + e.getMessage());
        }
    }

    @Override
    public JobStatus kill(String id) throws InterruptedException {
        Instant deadline = Instant.now().plus(KILL_TAKES_AT_MOST);
        try {
            Step step = steps.describe(id);
            if (Steps.status(step).state() == State.RUNNING) {
                Optional<String> refusal = steps.cancel(id);
                step = awaitEnd(id, refusal.isPresent() ? Instant.MIN : deadline, seen -> {});
            }
            boolean mayRunOn = step.status().state() == StepState.CANCELLED
                    && step.status().timeline().startDateTime() != null
                    && Steps.runsInCluster(step);
            return mayRunOn ? killApplication(step, deadline) : Steps.status(step);
        } catch (IOException e) {
            return JobStatus.unknown(id, String.valueOf(e.getMessage()));
        }
    }

    /** Cancelling ends only spark-submit. EMR has no call for YARN, so a further step runs the probe. */
    private JobStatus killApplication(Step cancelled, Instant deadline) throws IOException, InterruptedException {
        Optional<String> tag = cancelled.config().args().stream()
                .flatMap(word -> TAG.matcher(word).results())
                .map(found -> found.group(1))
                .findFirst();
        String unconfirmed = "the step is CANCELLED, which does not end its YARN application";
        if (tag.isEmpty() || store.staging() == null) {
            return JobStatus.unknown(cancelled.id(), unconfirmed);
        }
        String companion = store.stage(List.of(Companion.extractTo(companionFolder)))
                .get(0)
                .toString();
        String killer = steps.add(
                "Kill " + cancelled.name(),
                List.of(
                        "spark-submit",
                        "--master",
                        "local",
                        "--deploy-mode",
                        "client",
                        "--class",
                        Companion.PROBE,
                        companion,
                        Probe.Action.KILL.name(),
                        "yarn",
                        Probe.TAG + tag.get(),
                        Probe.NO_LOGS));
        JobStatus killing = Steps.status(awaitEnd(killer, deadline, seen -> {}));
        return killing.state() == State.SUCCEEDED
                ? new JobStatus(cancelled.id(), State.KILLED, "CANCELLED, and its YARN application has ended", "", null)
                : JobStatus.unknown(cancelled.id(), unconfirmed + ", and the step that kills it, " + killing.summary());
    }
}
