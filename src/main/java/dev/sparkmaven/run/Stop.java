package dev.sparkmaven.run;

import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.job.State;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A request to end a run early, from any thread. The first one counts, and the run's own thread carries it out. */
public final class Stop {

    /** More than the run's own limits for ending a process and killing a job add up to. */
    private static final Duration CLEAN_UP_LIMIT = Duration.ofSeconds(150);

    private final CompletableFuture<Outcome> requested = new CompletableFuture<>();
    private @Nullable Thread interruptible;
    private volatile boolean shuttingDown;

    public void request(State state, String reason) {
        if (requested.complete(Outcome.of(state, reason))) {
            synchronized (this) {
                if (interruptible != null) {
                    interruptible.interrupt();
                }
            }
        }
    }

    public CompletableFuture<Outcome> requested() {
        return requested;
    }

    public boolean isShuttingDown() {
        return shuttingDown;
    }

    /** Asks for the stop after a time, unless the result is closed before. */
    AutoCloseable after(Duration delay, String reason) {
        CompletableFuture<Boolean> due =
                new CompletableFuture<Boolean>().completeOnTimeout(true, delay.toMillis(), TimeUnit.MILLISECONDS);
        CompletableFuture<Void> stopping = due.thenRun(() -> request(State.KILLED, reason));
        return () -> {
            due.cancel(false);
            stopping.cancel(false);
        };
    }

    /** Work that waits. */
    @FunctionalInterface
    public interface Work<T> {
        T get() throws IOException, InterruptedException;
    }

    /** Does work that leaves nothing on a cluster, and so may simply be broken off. */
    <T> T interrupting(Work<T> work) throws IOException, InterruptedException {
        synchronized (this) {
            if (requested.isDone()) {
                throw new InterruptedException();
            }
            interruptible = Thread.currentThread();
        }
        try {
            return work.get();
        } finally {
            synchronized (this) {
                interruptible = null;
                // The clean-up that follows must not find the flag set.
                Thread.interrupted();
            }
        }
    }

    /**
     * Does work during which Ctrl-C and SIGTERM become a stop, and the JVM waits for the work to end. After such a stop
     * this does not return: the JVM ends with the signal's exit code, and Maven reports no failure that is none.
     *
     * @param lastWords gets the lines of the outcome's cause in that case
     */
    public Outcome onShutdown(Consumer<String> lastWords, Work<Outcome> work) throws IOException, InterruptedException {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Thread hook = new Thread(
                () -> {
                    shuttingDown = true;
                    request(State.KILLED, "The build was interrupted.");
                    done.completeOnTimeout(false, CLEAN_UP_LIMIT.toSeconds(), TimeUnit.SECONDS)
                            .join();
                },
                "spark-stop");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            Outcome outcome = work.get();
            if (shuttingDown) {
                requireNonNullElse(outcome.cause(), "").lines().forEach(lastWords);
                done.complete(true);
                Thread.sleep(Long.MAX_VALUE);
            }
            return outcome;
        } finally {
            done.complete(true);
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException tooLate) {
                // The hook is running, and has just been told to end.
            }
        }
    }
}
