package dev.sparkmaven.runtime;

import dev.sparkmaven.host.Command;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A source of spark-submit: an installation, or the jars that the project depends on. */
public interface Spark {

    SparkFacts facts();

    /** The command that runs spark-submit with these arguments. */
    Command submit(List<String> arguments, Map<String, String> environment) throws IOException, InterruptedException;

    /** What a user would type for the same. */
    default Command submitByHand(List<String> arguments, Map<String, String> environment)
            throws IOException, InterruptedException {
        return submit(arguments, environment);
    }

    /** The value of {@code SPARK_SUBMIT_OPTS} that spark-submit would get. */
    default String submitterOptions() {
        return "";
    }

    /** The path of the JVM that runs spark-submit. */
    default String java() throws IOException, InterruptedException {
        return launchLine().java();
    }

    /** How Spark's launcher starts a JVM when no job adds anything. */
    LaunchLine launchLine() throws IOException, InterruptedException;
}
