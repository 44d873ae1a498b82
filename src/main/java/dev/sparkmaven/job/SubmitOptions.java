package dev.sparkmaven.job;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the spark-submit flags that the user adds, so that they can neither replace ours nor swallow the jar. */
public final class SubmitOptions {

    private static final Set<String> SWITCHES = Set.of("--verbose", "-v", "--supervise", "--load-spark-defaults");

    /** A repeated flag replaces the earlier one in silence, so these must go through their parameter. */
    private static final Map<String, String> PARAMETERS = Map.ofEntries(
            Map.entry("--master", "master"),
            Map.entry("--deploy-mode", "deployMode"),
            Map.entry("--class", "mainClass"),
            Map.entry("--name", "name"),
            Map.entry("--jars", "jars"),
            Map.entry("--files", "files"),
            Map.entry("--archives", "archives"),
            Map.entry("--packages", "packages"),
            Map.entry("--conf", "conf"),
            Map.entry("-c", "conf"),
            Map.entry("--properties-file", "propertiesFile"),
            Map.entry("--driver-java-options", "driverJavaOptions"),
            Map.entry("--driver-memory", "driverMemory"),
            Map.entry("--executor-memory", "executorMemory"),
            Map.entry("--executor-cores", "executorCores"),
            Map.entry("--num-executors", "numExecutors"),
            Map.entry("--queue", "queue"));

    /** With these spark-submit does something else than run the job, and exits with 0. */
    private static final Set<String> NO_RUN =
            Set.of("--help", "-h", "--version", "--status", "--kill", "--usage-error");

    private SubmitOptions() {}

    /** The words for spark-submit. A flag's value may be its next item, or follow it after a space or "=". */
    public static List<String> parse(List<String> items) {
        List<String> words = new ArrayList<>();
        Iterator<String> rest = items.iterator();
        while (rest.hasNext()) {
            String[] flagAndValue = rest.next().split("=|\\s+", 2);
            String flag = flagAndValue[0];
            check(flag);
            words.add(flag);
            if (flagAndValue.length == 2) {
                words.add(flagAndValue[1]);
            } else if (!SWITCHES.contains(flag)) {
                if (!rest.hasNext()) {
                    throw new SetupException("<submitOptions> ends with " + flag + ". Add its value as the next item.");
                }
                words.add(rest.next());
            }
        }
        return words;
    }

    private static void check(String flag) {
        if (!flag.startsWith("-")) {
            throw new SetupException("<submitOptions> has '" + flag + "' where a flag such as --proxy-user belongs."
                    + " The job's own arguments go into <arguments>.");
        }
        if (PARAMETERS.containsKey(flag)) {
            throw new SetupException("<submitOptions> has " + flag + ", which the plugin sets itself. Use <"
                    + PARAMETERS.get(flag) + "> instead.");
        }
        if (NO_RUN.contains(flag)) {
            throw new SetupException(
                    "<submitOptions> has " + flag + ", with which spark-submit runs no job. Remove it.");
        }
    }
}
