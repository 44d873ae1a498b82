package dev.sparkmaven.cluster;

import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Running;
import java.io.IOException;

/** The jobs of a cluster. A cluster that does not answer gives the state UNKNOWN, with the reason. */
public interface ClusterJobs {

    /** Takes what happens to a job that is followed. */
    interface Follower {
        void status(JobStatus status);

        void ui(String address);

        void note(String text);

        /** For the driver's own output. */
        Lines output();
    }

    JobStatus status(String id) throws IOException, InterruptedException;

    /** Reports the job's states and output until it has ended. Closing the result leaves the job running. */
    Running follow(String id, Follower follower) throws IOException, InterruptedException;

    /** Kills the job, waits a bounded time for its end, and tells where it stands then. */
    JobStatus kill(String id) throws IOException, InterruptedException;
}
