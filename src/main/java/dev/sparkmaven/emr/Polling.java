package dev.sparkmaven.emr;

import dev.sparkmaven.host.Running;
import dev.sparkmaven.host.Waiting;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** Calls to AWS on a thread of their own, in the place of a process. */
final class Polling implements Running {

    private final CompletableFuture<Thread> thread = new CompletableFuture<>();
    private final CompletableFuture<Integer> exit;

    Polling(Callable<Integer> work) {
        exit = Waiting.inBackground("emr", () -> {
                    thread.complete(Thread.currentThread());
                    return work.call();
                })
                .exceptionally(interrupted -> 1);
    }

    @Override
    public CompletableFuture<Integer> exit() {
        return exit;
    }

    @Override
    public void close() {
        thread.join().interrupt();
    }
}
