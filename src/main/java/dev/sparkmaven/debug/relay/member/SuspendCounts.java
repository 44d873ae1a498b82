package dev.sparkmaven.debug.relay.member;

import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An upper bound on how often a JVM's threads are suspended. Resuming too often does no harm. */
final class SuspendCounts {
    private final Map<Long, Integer> byThread = new HashMap<>();
    private int everyThread;

    void suspended(SuspendPolicy policy, long thread) {
        if (policy == SuspendPolicy.ALL) {
            everyThread++;
        } else if (policy == SuspendPolicy.EVENT_THREAD) {
            byThread.merge(thread, 1, Integer::sum);
        }
    }

    void suspendedAtLeastOnce(SuspendPolicy policy, long thread) {
        if (policy == SuspendPolicy.ALL) {
            resumedAll();
        } else {
            resumed(thread);
        }
        suspended(policy, thread);
    }

    void resumed(long thread) {
        byThread.computeIfPresent(thread, (key, count) -> count > 1 ? count - 1 : null);
    }

    void resumedAll() {
        if (everyThread > 0) {
            everyThread--;
        } else {
            List.copyOf(byThread.keySet()).forEach(this::resumed);
        }
    }

    int highest() {
        return everyThread + byThread.values().stream().max(Integer::compare).orElse(0);
    }
}
