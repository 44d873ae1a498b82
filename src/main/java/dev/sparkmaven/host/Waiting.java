package dev.sparkmaven.host;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Interruptible waits for whichever of several things happens first. */
public final class Waiting {

    private static final Duration FOR_EVER = Duration.ofDays(36_500);

    private Waiting() {}

    public static void forAny(CompletableFuture<?>... things) throws InterruptedException {
        forAny(FOR_EVER, things);
    }

    /** Whether any of them happened in time. */
    public static boolean forAny(Duration limit, CompletableFuture<?>... things) throws InterruptedException {
        try {
            CompletableFuture.anyOf(things).get(limit.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (ExecutionException failed) {
            return true;
        } catch (TimeoutException e) {
            return false;
        }
    }

    /** Does all the work, so much of it at a time. The first failure ends the rest. */
    public static void forAll(int parallel, List<Callable<?>> work) throws IOException, InterruptedException {
        ExecutorService workers = Executors.newFixedThreadPool(parallel);
        try {
            for (Future<?> piece : work.stream().map(workers::submit).toList()) {
                piece.get();
            }
        } catch (ExecutionException e) {
            throw new IOException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        } finally {
            workers.shutdownNow();
            workers.awaitTermination(15, TimeUnit.SECONDS);
        }
    }

    /** Starts work on a thread of its own, which does not keep Maven alive. */
    public static <T> CompletableFuture<T> inBackground(String name, Callable<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Thread thread = new Thread(
                () -> {
                    try {
                        result.complete(work.call());
                    } catch (Exception | LinkageError e) {
                        result.completeExceptionally(e);
                    }
                },
                "spark-" + name);
        thread.setDaemon(true);
        thread.start();
        return result;
    }
}
