package dev.sparkmaven.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Host;
import dev.sparkmaven.host.Platform;
import dev.sparkmaven.host.Transcript;
import dev.sparkmaven.job.PropertiesText;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Spark as a folder of jars on this machine, started as its scripts would: the launcher prints the JVM's command, and
 * that command runs. On Windows an installation is run this way too, since its scripts would parse the arguments again.
 */
public final class JarsSpark implements Spark {

    private final Host host;
    private final Jdk jdk;
    private final SparkFacts facts;
    private final Map<String, String> variables;
    private final Map<Command, Command> launched = new ConcurrentHashMap<>();

    private JarsSpark(Host host, Jdk jdk, SparkFacts facts, Map<String, String> variables) {
        this.host = host;
        this.jdk = jdk;
        this.facts = facts;
        this.variables = variables;
    }

    public static JarsSpark at(Path home, String origin, Jdk jdk, Host host, Map<String, String> environment)
            throws IOException {
        List<String> jars = Stream.of(
                        requireNonNullElse(home.resolve("jars").toFile().list(), new String[0]))
                .sorted()
                .toList();
        String confDirectory = environment.getOrDefault(
                "SPARK_CONF_DIR",
                System.getenv()
                        .getOrDefault("SPARK_CONF_DIR", home.resolve("conf").toString()));
        Path defaults = Path.of(confDirectory, "spark-defaults.conf");
        SparkFacts facts = SparkFacts.of(
                origin,
                home.toString(),
                jdk.version(),
                jars,
                Files.isRegularFile(defaults)
                        ? PropertiesText.parse(new String(Files.readAllBytes(defaults), UTF_8))
                        : Map.of());
        Map<String, String> variables = new TreeMap<>(environment);
        variables.putAll(Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                facts.scala(),
                "JAVA_HOME",
                jdk.home().toString()));
        return new JarsSpark(host, jdk, facts, variables);
    }

    @Override
    public SparkFacts facts() {
        return facts;
    }

    @Override
    public Command submit(List<String> arguments, Map<String, String> environment)
            throws IOException, InterruptedException {
        Command launcher = withVariables(launcher(arguments), environment);
        Command known = launched.get(launcher);
        if (known != null) {
            return known;
        }
        Transcript printed = host.run(launcher);
        // The words end with NUL each, and follow a line that holds only a NUL.
        String output = String.join("\n", printed.output());
        if (!printed.succeeded() || !output.endsWith("\0")) {
            throw new SetupException(
                    "Spark's launcher refused the job:\n" + printed.errors().indent(2));
        }
        List<String> words = new ArrayList<>(List.of(output.substring(output.indexOf("\0\n") + 2, output.length() - 1)
                .split("\0", -1)));
        // Lines lose carriage returns, so the arguments are taken from where they are exact.
        words.subList(words.indexOf(LaunchLine.SUBMIT_CLASS) + 1, words.size()).clear();
        words.addAll(arguments);
        Command command = Command.of(words, launcher.environment());
        launched.put(launcher, command);
        return command;
    }

    private List<String> launcher(List<String> arguments) {
        // Told that it is on Windows, the launcher would print a line for cmd.exe instead of exact words.
        List<String> words = new ArrayList<>(List.of(
                jdk.java(),
                "-Xmx128m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dos.name=Linux",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-cp",
                launcherJar(),
                "org.apache.spark.launcher.Main",
                LaunchLine.SUBMIT_CLASS));
        words.addAll(arguments);
        return words;
    }

    private String launcherJar() {
        return facts.jars().stream()
                .filter(jar -> jar.startsWith("spark-launcher_"))
                .findFirst()
                .map(jar -> Path.of(facts.home(), "jars", jar).toString())
                .orElseThrow(() -> new SetupException(
                        "There is no spark-launcher jar in " + facts.home() + ". Set <home> to a whole Spark."));
    }

    private Command withVariables(List<String> words, Map<String, String> environment) {
        Map<String, String> all = new TreeMap<>(variables);
        all.putAll(environment);
        return Command.of(words, all);
    }

    @Override
    public Command submitByHand(List<String> arguments, Map<String, String> environment)
            throws IOException, InterruptedException {
        Path script = Path.of(facts.home(), "bin", "spark-submit");
        return Files.exists(script) && !Platform.WINDOWS
                ? withVariables(
                        Stream.concat(Stream.of(script.toString()), arguments.stream())
                                .toList(),
                        environment)
                : submit(arguments, environment);
    }

    @Override
    public String submitterOptions() {
        return variables.getOrDefault("SPARK_SUBMIT_OPTS", System.getenv().getOrDefault("SPARK_SUBMIT_OPTS", ""));
    }

    @Override
    public String java() {
        return jdk.java();
    }

    @Override
    public LaunchLine launchLine() throws IOException, InterruptedException {
        List<String> words = submit(List.of("--version"), Map.of()).words();
        return LaunchLine.of(jdk.java(), words.get(words.indexOf("-cp") + 1), words);
    }
}
