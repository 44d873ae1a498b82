package dev.sparkmaven.host;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** A command that has started. */
public interface Running extends AutoCloseable {

    /** Completes with the exit code, once all output has been passed on. */
    CompletableFuture<Integer> exit();

    /** Ends the command and all that it started, within a bounded time. */
    @Override
    void close();

    /** Whether the command ended in time. */
    default boolean endsWithin(Duration limit) throws InterruptedException {
        return Waiting.forAny(limit, exit());
    }
}
