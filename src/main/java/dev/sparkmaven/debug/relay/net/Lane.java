package dev.sparkmaven.debug.relay.net;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Supplier;

/** Runs tasks one at a time: each starts when the promise of the one before has settled. */
public final class Lane {
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean busy;
    private boolean draining;

    public <T> Promise<T> run(Supplier<Promise<T>> task) {
        Promise<T> result = new Promise<>();
        waiting.add(() -> Promise.attempt(task).when(result::complete, result::fail));
        result.whenSettled(() -> {
            busy = false;
            drain();
        });
        drain();
        return result;
    }

    /** A loop, since thousands of tasks that finish at once would overflow the stack of a recursion. */
    private void drain() {
        if (draining) {
            return;
        }
        draining = true;
        while (!busy && !waiting.isEmpty()) {
            busy = true;
            waiting.remove().run();
        }
        draining = false;
    }
}
