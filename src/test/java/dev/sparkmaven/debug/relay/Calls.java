package dev.sparkmaven.debug.relay;

import com.sun.jdi.Value;
import dev.sparkmaven.testing.JdiStop;
import java.util.concurrent.CompletableFuture;

/** Invocations that a test does not wait for. */
final class Calls {
    private Calls() {}

    /** Starts a call in the stopped thread that lasts until the member reads a line, and returns once it runs. */
    static CompletableFuture<Value> blockIn(JdiStop stop, Debuggee member) {
        CompletableFuture<Value> call = new CompletableFuture<>();
        Thread caller = new Thread(() -> {
            try {
                call.complete(stop.call(stop.frame().thisObject(), "block"));
            } catch (Exception e) {
                call.completeExceptionally(e);
            }
        });
        caller.setDaemon(true);
        caller.start();
        member.await("blocked");
        return call;
    }
}
