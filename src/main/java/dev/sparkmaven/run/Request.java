package dev.sparkmaven.run;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.job.JobRequest;
import dev.sparkmaven.job.LogLevel;
import dev.sparkmaven.job.Resource;
import dev.sparkmaven.job.Secrets;
import dev.sparkmaven.report.EventReader;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.runtime.Companion;
import dev.sparkmaven.runtime.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a goal was asked to do.
 *
 * @param profiles the ids of the active Maven profiles
 * @param waits whether to wait for a cluster-mode job's end
 */
public record Request(
        Project project,
        List<String> profiles,
        Target target,
        JobRequest job,
        LogLevel logLevel,
        @Nullable Duration timeout,
        boolean waits,
        boolean startupCache,
        @Nullable DebugPlan debug) {

    String profileNames() {
        return profiles.isEmpty() ? "none" : String.join(", ", profiles);
    }

    /** The variables of spark-submit, as far as they are known here. */
    Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(target.isRemote() ? Map.of() : System.getenv());
        environment.putAll(job.environment());
        return environment;
    }

    Path companion() throws IOException {
        return Companion.extractTo(project.output());
    }

    /** The way to these readers, with the secrets masked that are known before any installation is. */
    Events events(EventReader... readers) {
        return new Events(List.of(readers), secrets(job.conf()));
    }

    /** The job's secrets, given all of its settings. */
    Secrets secrets(Map<String, String> settings) {
        Map<String, String> named = new HashMap<>(settings);
        named.putAll(job.environment());
        List<String> words = Stream.of(
                        job.arguments(),
                        job.driverJavaOptions(),
                        job.executorJavaOptions(),
                        job.submitOptions(),
                        Stream.ofNullable(job.application()).toList(),
                        job.resources().values().stream()
                                .flatMap(List::stream)
                                .map(Resource::toString)
                                .toList())
                .flatMap(List::stream)
                .toList();
        return Secrets.find(
                named, words, target.ssh() == null ? List.of() : target.ssh().secrets());
    }
}
