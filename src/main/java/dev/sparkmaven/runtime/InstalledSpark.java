package dev.sparkmaven.runtime;

import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Host;
import dev.sparkmaven.host.Transcript;
import dev.sparkmaven.job.PropertiesText;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Spark installation, here or on an SSH host, run through its own script so that {@code spark-env.sh} applies. */
public record InstalledSpark(
        SparkFacts facts, LaunchLine launchLine, String script, Map<String, String> variables, String submitterOptions)
        implements Spark {

    private static final int NOT_FOUND = 127;

    /**
     * Finds out what an installation is.
     *
     * @param home its folder, or null for the one on the host's {@code PATH}
     */
    public static InstalledSpark inspect(Host host, @Nullable String home, Map<String, String> environment)
            throws IOException, InterruptedException {
        String script = Bundled.text(InstalledSpark.class, "inspect-spark.sh");
        Transcript found =
                host.run(Command.of(List.of("sh", "-c", script, "sh", requireNonNullElse(home, "")), environment));
        if (found.exitCode() == NOT_FOUND) {
            throw new SetupException(
                    home == null
                            ? "There is no spark-submit on the PATH of the login shell on " + host.name()
                                    + ". Set <home> to Spark's folder there."
                            : "There is no bin/spark-submit in " + home + " on " + host.name()
                                    + ". Set <home>, or SPARK_HOME, to Spark's folder.");
        }
        String said = String.join("\n", found.tagged("said"));
        Matcher command = Pattern.compile("(?m)^Spark Command: (.*?) -cp (.*)").matcher(said);
        OptionalInt java = Jdk.versionIn(said);
        if (!command.find() || java.isEmpty() || found.tagged("jars").isEmpty()) {
            throw new SetupException(
                    "spark-submit does not start on " + host.name() + ". Check <home> and <javaHome>. It says:\n"
                            + (said + "\n" + found.errors()).strip().indent(2));
        }
        String directory = found.tagged("jars").get(0).replaceFirst("/+jars$", "");
        SparkFacts facts = SparkFacts.of(
                directory,
                directory,
                java.getAsInt(),
                found.tagged("jar"),
                PropertiesText.parse(String.join("\n", found.tagged("default"))));
        Map<String, String> variables = new TreeMap<>(environment);
        // An inherited SPARK_HOME would send this script to another installation.
        found.tagged("home").forEach(absolute -> variables.put("SPARK_HOME", absolute));
        variables.put("SPARK_SCALA_VERSION", facts.scala());
        LaunchLine line = LaunchLine.of(
                command.group(1),
                found.tagged("path").get(0),
                List.of(command.group(2).split(" ", -1)));
        return new InstalledSpark(
                facts, line, found.tagged("script").get(0), variables, String.join(" ", found.tagged("options")));
    }

    @Override
    public Command submit(List<String> arguments, Map<String, String> environment) {
        Map<String, String> all = new TreeMap<>(variables);
        all.putAll(environment);
        return Command.of(Stream.concat(Stream.of(script), arguments.stream()).toList(), all);
    }
}
