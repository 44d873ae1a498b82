package dev.sparkmaven.debug.relay;

import org.jspecify.annotations.Nullable;

/**
 * Who a debugged JVM is.
 *
 * @param executorId Spark's id of the executor, or null for the driver
 * @param host the host name that the executor gave itself, if any
 */
public record MemberName(
        @Nullable String executorId, @Nullable String host) {

    /** As shown before thread names: {@code driver} or {@code executor 2}. */
    public String label() {
        return executorId == null ? "driver" : "executor " + executorId;
    }
}
