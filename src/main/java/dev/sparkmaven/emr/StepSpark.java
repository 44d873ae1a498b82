package dev.sparkmaven.emr;

import static java.util.stream.Collectors.joining;

import dev.sparkmaven.host.Command;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.runtime.LaunchLine;
import dev.sparkmaven.runtime.Spark;
import dev.sparkmaven.runtime.SparkFacts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The spark-submit of an EMR cluster, whose words must fit into a step. */
record StepSpark(SparkFacts facts, S3Store store) implements Spark {

    /** For all strings of a step together. */
    private static final int STEP_LIMIT = 10_240;

    @Override
    public Command submit(List<String> arguments, Map<String, String> environment)
            throws IOException, InterruptedException {
        Command command = submitByHand(arguments, environment);
        if (length(words(arguments, environment)) > STEP_LIMIT) {
            store.gather(stagedJars(arguments));
        }
        return command;
    }

    @Override
    public Command submitByHand(List<String> arguments, Map<String, String> environment) {
        List<String> shortened = new ArrayList<>(arguments);
        List<S3Path> jars = stagedJars(arguments);
        if (length(words(arguments, environment)) > STEP_LIMIT && !jars.isEmpty()) {
            int list = arguments.indexOf("--jars") + 1;
            shortened.set(
                    list,
                    Stream.concat(
                                    Settings.splitList(arguments.get(list)).stream()
                                            .filter(jar -> !isStaged(jar)),
                                    Stream.of(store.folderOf(jars).resolve("*").toString()))
                            .collect(joining(",")));
        }
        List<String> words = words(shortened, environment);
        if (length(words) > STEP_LIMIT) {
            throw new SetupException("The step would have " + length(words) + " characters, and EMR takes " + STEP_LIMIT
                    + ". Move long arguments or settings into a file in <files>.");
        }
        return Command.of(words, Map.of());
    }

    private static List<String> words(List<String> arguments, Map<String, String> environment) {
        Stream<String> variables = environment.isEmpty()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of("env"), environment.entrySet().stream().map(Object::toString));
        return Stream.of(variables, Stream.of("spark-submit"), arguments.stream())
                .flatMap(words -> words)
                .toList();
    }

    private static int length(List<String> words) {
        return Steps.RUNNER.length()
                + words.stream().mapToInt(word -> word.length() + 1).sum();
    }

    private List<S3Path> stagedJars(List<String> arguments) {
        int flag = arguments.indexOf("--jars");
        return flag < 0 || flag + 1 == arguments.size()
                ? List.of()
                : Settings.splitList(arguments.get(flag + 1)).stream()
                        .filter(this::isStaged)
                        .map(S3Path::parse)
                        .toList();
    }

    private boolean isStaged(String jar) {
        return store.staging() != null
                && jar.matches(Pattern.quote(store.root().resolve("").toString()) + "[0-9a-f]{32}/[^/]+");
    }

    @Override
    public LaunchLine launchLine() {
        throw new SetupException("An EMR step runs on YARN. Remove <master>, or set it to yarn.");
    }
}
