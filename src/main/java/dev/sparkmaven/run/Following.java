package dev.sparkmaven.run;

import dev.sparkmaven.cluster.ClusterJobs;
import dev.sparkmaven.cluster.JobStatus;
import dev.sparkmaven.host.Host;
import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.State;
import dev.sparkmaven.report.Event;
import dev.sparkmaven.report.Events;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Shows a cluster job's states and output until it ends. */
final class Following implements ClusterJobs.Follower {

    private final Events events;
    private final DriverOutput driver;
    private final Lines output;
    private volatile @Nullable JobStatus last;

    Following(Events events, DriverOutput driver, Lines output) {
        this.events = events;
        this.driver = driver;
        this.output = output;
    }

    /**
     * Returns the last status seen, once the job has ended, the view of it is lost, or one of the {@code others}
     * happens.
     */
    JobStatus follow(ClusterJobs jobs, String id, Host host, CompletableFuture<?>... others)
            throws IOException, InterruptedException {
        try (Running follower = jobs.follow(id, this)) {
            Waiting.forAny(follower.exit(), CompletableFuture.anyOf(others));
            JobStatus status = last;
            if (follower.exit().isDone() && (status == null || status.state() == State.RUNNING)) {
                int exitCode = follower.exit().join();
                return JobStatus.unknown(
                        id,
                        host.lostConnection(exitCode)
                                ? "the connection to " + host.name() + " was lost"
                                : "the process that followed it ended with exit code " + exitCode);
            }
            return status != null ? status : new JobStatus(id, State.RUNNING, "SUBMITTED", "", null);
        }
    }

    @Override
    public void status(JobStatus status) {
        JobStatus before = last;
        last = status;
        if (before == null || !before.summary().equals(status.summary())) {
            events.publish(new Event.StateChanged(status.managerState()));
            events.info(status.summary());
        }
    }

    @Override
    public void ui(String address) {
        driver.showUi(address);
    }

    @Override
    public void note(String text) {
        events.warn(text);
    }

    @Override
    public Lines output() {
        return output;
    }
}
