package dev.sparkmaven.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.codehaus.plexus.util.FileUtils;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A copy of the project {@code src/test/projects/jobs}, whose POM a test fills in, and the Maven that builds it. */
public final class Sample implements BeforeEachCallback, AfterEachCallback {

    /** Arguments that some shell, cluster manager or locale is known to alter. */
    public static final List<String> AWKWARD_ARGUMENTS = List.of(
            "select * from orders where note = 'a b'",
            "$HOME `id` $(id) a,b",
            "",
            "{\"a\":{\"b\":1}}",
            "{{PWD}} <CPS> {{USER_JAR}}",
            "--class",
            "x",
            "--master",
            "y",
            "--help",
            " padded ",
            "two\nlines",
            "a&b %PATH% \"q\" \\",
            "caf\u00e9 \u4e16\u754c",
            "b64:not-encoded");

    public static final String PLUGIN_VERSION = System.getProperty("plugin.version");

    public static final String SCALA_PLUGIN =
            "<plugin><groupId>net.alchim31.maven</groupId><artifactId>scala-maven-plugin</artifactId>"
                    + "<version>4.9.10</version>"
                    + "<executions><execution><goals><goal>compile</goal></goals></execution></executions></plugin>";

    private static final Path TEMPLATE = Path.of("src/test/projects/jobs");
    private static final Path WORK = Path.of("target/e2e").toAbsolutePath();

    private final Map<String, String> parts = new HashMap<>();
    private final Map<String, String> environment = new HashMap<>();
    private final List<Build> builds = new ArrayList<>();
    private List<String> prefix = List.of();
    private Path mavenHome = Path.of(System.getProperty("maven.home"));
    private Path repository = Path.of(System.getProperty("local.repository"));
    private UnaryOperator<String> pomEdit = pom -> pom;
    private Charset pomCharset = UTF_8;
    private String sparkVersion = "4.1.4";
    private Path template = TEMPLATE;
    private Path directory;
    private boolean ownCopy;

    @Override
    public void beforeEach(ExtensionContext context) {
        // Or Maven would take the plugin's own checkout for the top of each project.
        WORK.resolve(".mvn").toFile().mkdirs();
        environment.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        environment.put("SPARK_LOCAL_IP", "127.0.0.1");
        environment.put("XDG_CACHE_HOME", WORK.resolve("cache").toString());
        environment.put(
                "XDG_STATE_HOME",
                WORK.resolve("state").resolve(UUID.randomUUID().toString()).toString());
        // No start-up cache is built, so nothing outlives a test.
        environment.put("CI", "true");
        environment.put("SPARK_HOME", null);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        builds.forEach(Build::close);
    }

    /**
     * Tests share one copy, which is compiled once. One that changes sources, or needs a certain path, takes its own.
     */
    public Sample ownCopy(String folderName) {
        directory = copy(WORK.resolve("own")
                .resolve(UUID.randomUUID().toString().substring(0, 8))
                .resolve(folderName));
        ownCopy = true;
        return this;
    }

    /** The example that the manual shows, in the place of the jobs. */
    public Sample example() {
        template = Path.of("examples/orders");
        return ownCopy("orders");
    }

    /** Waits for the process that builds a start-up cache in this folder, if one is running. */
    public static void awaitCacheBuilder(Path cache) {
        Patience.await("the cache's builder")
                .atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofMillis(500))
                .until(() -> ProcessHandle.allProcesses()
                        .noneMatch(process -> process.info()
                                .commandLine()
                                .filter(line -> line.contains("ArchiveBuilder") && line.contains(cache.toString()))
                                .isPresent()));
    }

    public Path directory() {
        if (directory == null) {
            directory = copy(WORK.resolve("jobs-" + sparkVersion));
        }
        return directory;
    }

    private Path copy(Path target) {
        try {
            FileUtils.copyDirectoryStructureIfModified(template.toFile(), target.toFile());
            return target;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Sample spark(String version) {
        sparkVersion = version;
        return this;
    }

    /** Adds XML at the marked place of that name. */
    public Sample add(String place, String xml) {
        parts.merge(place, xml, String::concat);
        return this;
    }

    public Sample configuration(String xml) {
        return add("configuration", xml);
    }

    public Sample list(String parameter, List<String> items) {
        return configuration(items.stream()
                .map(item -> "<item xml:space=\"preserve\">" + escape(item) + "</item>")
                .collect(joining("", "<" + parameter + ">", "</" + parameter + ">")));
    }

    public static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }

    public Sample dependency(String coordinates, String scope) {
        return add(
                "dependencies",
                "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>"
                                .formatted((Object[]) coordinates.split(":"))
                        + "<scope>" + scope + "</scope></dependency>");
    }

    /** A null value takes the variable away. */
    public Sample variable(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Sample variables(Map<String, String> variables) {
        environment.putAll(variables);
        return this;
    }

    /** Runs Maven through another command, such as one that enters a network namespace. */
    public Sample through(List<String> command) {
        prefix = command;
        return this;
    }

    public Sample maven(Path home) {
        mavenHome = home;
        return this;
    }

    public Sample repository(Path local) {
        repository = local;
        return this;
    }

    /** Saves the POM as some editor would. */
    public Sample savedAs(Charset charset, UnaryOperator<String> edit) {
        pomCharset = charset;
        pomEdit = edit;
        return this;
    }

    public Path write(String relativePath, String content) {
        if (relativePath.startsWith("src/") && !ownCopy) {
            throw new IllegalStateException("A test that changes sources needs its own copy");
        }
        return write(directory().resolve(relativePath), content);
    }

    public static Path write(Path file, String content) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The number of the line of a job's source that holds this text. */
    public static int lineOf(String job, String text) {
        try {
            List<String> lines = Files.readAllLines(TEMPLATE.resolve("src/main/java/jobs/" + job + ".java"));
            return IntStream.range(0, lines.size())
                            .filter(i -> lines.get(i).contains(text))
                            .findFirst()
                            .orElseThrow()
                    + 1;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a goal of the plugin for one of the jobs. */
    public Build start(String goal, String job, String... arguments) {
        List<String> words = new ArrayList<>(List.of("spark:" + goal, "-Dspark.mainClass=jobs." + job));
        if (goal.startsWith("debug")) {
            words.add("-Dspark.debugPort=0");
        }
        words.addAll(List.of(arguments));
        return mvn(words.toArray(String[]::new));
    }

    public Build submit(String job, String... arguments) {
        return start("submit", job, arguments);
    }

    public Build mvn(String... arguments) {
        writePom();
        List<String> command = new ArrayList<>(prefix);
        // A process group of its own, in which Ctrl-C works even if this test was started with that signal ignored.
        command.addAll(List.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; setpgrp; exec @ARGV", "--"));
        command.addAll(
                List.of(mavenHome.resolve("bin/mvn").toString(), "-B", "-ntp", "-Dmaven.repo.local=" + repository));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(directory().toFile());
        environment.forEach((name, value) -> builder.environment().compute(name, (same, inherited) -> value));
        Build build = new Build(builder);
        builds.add(build);
        return build;
    }

    private void writePom() {
        try {
            String pom = Files.readString(template.resolve("pom.xml"))
                    .replace("@spark@", sparkVersion)
                    .replace("@scala@", sparkVersion.startsWith("3") ? "2.12" : "2.13")
                    .replace("@plugin@", PLUGIN_VERSION);
            for (Map.Entry<String, String> part : parts.entrySet()) {
                pom = pom.replace("<!-- " + part.getKey() + " -->", part.getValue());
            }
            Files.writeString(directory().resolve("pom.xml"), pomEdit.apply(pom), pomCharset);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
