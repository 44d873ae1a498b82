package dev.sparkmaven.debug.relay;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells executors from the driver by their command lines. */
final class SparkRole {
    private SparkRole() {}

    static MemberName of(String commandLine) {
        List<String> words = List.of(commandLine.split(" ", -1));
        String executorId = words.get(0).endsWith("ExecutorBackend") ? valueOf("--executor-id", words) : null;
        return new MemberName(executorId, executorId == null ? null : valueOf("--hostname", words));
    }

    private static @Nullable String valueOf(String option, List<String> words) {
        int index = words.indexOf(option);
        return index >= 0 && index + 1 < words.size() ? words.get(index + 1) : null;
    }
}
