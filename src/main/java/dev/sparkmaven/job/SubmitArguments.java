package dev.sparkmaven.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The function from a job to the arguments of spark-submit. */
public final class SubmitArguments {

    /** The launcher reads these as flags, or people expect to see them as flags. */
    private static final List<Map.Entry<String, String>> FLAGS = List.of(
            Map.entry(Keys.MASTER, "--master"),
            Map.entry(Keys.DEPLOY_MODE, "--deploy-mode"),
            Map.entry(Keys.NAME, "--name"),
            Map.entry(Keys.DRIVER_MEMORY, "--driver-memory"),
            Map.entry(Keys.EXECUTOR_MEMORY, "--executor-memory"),
            Map.entry(Keys.EXECUTOR_CORES, "--executor-cores"),
            Map.entry(Keys.EXECUTORS, "--num-executors"),
            Map.entry(Keys.QUEUE, "--queue"),
            Map.entry(Keys.JARS, "--jars"),
            Map.entry(Keys.FILES, "--files"),
            Map.entry(Keys.ARCHIVES, "--archives"),
            Map.entry(Keys.PACKAGES, "--packages"));

    private SubmitArguments() {}

    public static List<String> of(Job job) {
        List<String> words = new ArrayList<>(List.of("--class", job.mainClass()));
        Map<String, String> remaining = new TreeMap<>(job.settings().own());
        for (Map.Entry<String, String> flag : FLAGS) {
            // With a local-cluster master spark-submit drops the executors' flags, though not their settings.
            boolean dropped = flag.getKey().startsWith("spark.executor.")
                    && !job.settings().master().isCluster();
            String value = dropped ? null : remaining.remove(flag.getKey());
            if (value != null) {
                words.addAll(List.of(flag.getValue(), value));
            }
        }
        remaining.forEach((key, value) -> words.addAll(List.of("--conf", key + "=" + value)));
        words.addAll(job.submitOptions());
        words.add(job.application());
        words.addAll(job.arguments());
        return words;
    }
}
