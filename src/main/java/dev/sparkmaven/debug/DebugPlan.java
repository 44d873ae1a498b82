package dev.sparkmaven.debug;

import dev.sparkmaven.job.Master;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What to debug, and where the debugger is.
 *
 * @param debuggerListens the mode {@code listen}, as opposed to {@code attach}
 * @param patience how long the job may wait for a debugger; null for the default
 */
public record DebugPlan(
        Scope scope,
        boolean debuggerListens,
        String host,
        int port,
        boolean suspend,
        @Nullable Duration patience,
        ExecutorChoice executors) {

    public enum Scope {
        DRIVER,
        EXECUTORS,
        ALL
    }

    /** In {@code local[…]} the driver's JVM is the executor too. */
    public boolean includesDriver(Master master) {
        return scope != Scope.EXECUTORS || master.kind() == Master.Kind.LOCAL;
    }

    public boolean includesExecutors(Master master) {
        return scope != Scope.DRIVER && master.kind() != Master.Kind.LOCAL;
    }

    /** A job that waits on a cluster holds what others need. */
    public Optional<Duration> patience(Master master) {
        return patience != null
                ? Optional.of(patience)
                : master.isCluster() ? Optional.of(Duration.ofMinutes(10)) : Optional.empty();
    }
}
