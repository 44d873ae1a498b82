package dev.sparkmaven.debug.relay;

import java.lang.management.ManagementFactory;

/** The memory of the test's JVM, which holds the relay, the debugger and the test itself. */
final class Heap {
    private Heap() {}

    static double liveMegabytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
