package dev.sparkmaven.cluster;

import dev.sparkmaven.job.State;
import org.jspecify.annotations.Nullable;

/**
 * Where a job stands on its cluster.
 *
 * @param managerState the same in the manager's own word
 * @param details what else the manager says, such as the worker or the diagnostics; may be empty
 */
public record JobStatus(
        String id,
        State state,
        String managerState,
        String details,
        @Nullable Integer exitCode) {

    public static JobStatus unknown(String id, String reason) {
        return new JobStatus(id, State.UNKNOWN, "UNKNOWN", reason, null);
    }

    public boolean hasEnded() {
        return state != State.RUNNING && state != State.UNKNOWN;
    }

    /** On one line. */
    public String summary() {
        String first = details.lines().findFirst().orElse("");
        return id + " is " + managerState + (exitCode == null || exitCode == 0 ? "" : " with exit code " + exitCode)
                + (first.isEmpty() ? "" : " (" + first + ")");
    }
}
