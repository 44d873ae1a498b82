package dev.sparkmaven.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** What a run has opened, closed in reverse order. One failure keeps nothing else open. */
final class Cleanup implements AutoCloseable {

    private final Deque<AutoCloseable> open = new ArrayDeque<>();
    private final Consumer<String> warn;

    Cleanup(Consumer<String> warn) {
        this.warn = warn;
    }

    synchronized <T extends AutoCloseable> T add(T resource) {
        open.push(resource);
        return resource;
    }

    @Override
    public synchronized void close() {
        while (!open.isEmpty()) {
            try {
                open.pop().close();
            } catch (Exception e) {
                warn.accept("Cleaning up failed: " + e);
            }
        }
    }
}
