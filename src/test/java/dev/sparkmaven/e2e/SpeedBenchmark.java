package dev.sparkmaven.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.runtime.ThinJar;
import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.EdgeNode;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.Link;
import dev.sparkmaven.testing.Patience;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Times the plugin beside {@code mvn package exec:exec} with spark-submit, each after an edit, and prints for each way
 * its median, its range, and its speed against the first. It asserts only that the jobs give their results.
 */
@Tag("benchmark")
class SpeedBenchmark {

    private static final int ROUNDS = Integer.getInteger("rounds", 5);
    private static final String SPARK = "4.1.2";
    private static final Path CACHE = Path.of("target/e2e/benchmark-cache").toAbsolutePath();
    private static final String JAVA_JOB = "src/main/java/jobs/GroupBy.java";

    private static final String EXEC =
            "<plugin><groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId>"
                    + "<version>3.6.4</version></plugin>";
    private static final String SHADE =
            "<profile><id>shade</id><build><plugins><plugin><artifactId>maven-shade-plugin</artifactId>"
                    + "<version>3.6.2</version><executions><execution><goals><goal>shade</goal></goals></execution>"
                    + "</executions>" + "<configuration><createDependencyReducedPom>false</createDependencyReducedPom>"
                    + "</configuration></plugin></plugins></build></profile>";

    @RegisterExtension
    final Sample sample = new Sample();

    private final Map<String, List<Double>> seconds = new LinkedHashMap<>();
    private Path edited;
    private int edits;

    /** A way to get from an edit to the result. */
    @FunctionalInterface
    private interface Way {
        void go() throws Exception;
    }

    @BeforeEach
    void prepare() {
        sample.spark(SPARK)
                .ownCopy("benchmark")
                .add("plugins", EXEC)
                .add("profiles", SHADE)
                .variable("MAVEN_OPTS", null)
                .variable("CI", null)
                .variable("XDG_CACHE_HOME", CACHE.toString())
                .variable("SPARK_HOME", Tools.spark(SPARK).toString());
        edited = sample.directory().resolve(JAVA_JOB);
        sample.submit("GroupBy").succeeds();
        Sample.awaitCacheBuilder(CACHE);
    }

    private String edit() throws IOException {
        Files.writeString(
                edited, Files.readString(edited).replace("edit " + edits + " done", "edit " + ++edits + " done"));
        return "edit " + edits + " done";
    }

    private Build byHand(String job, String options, String arguments, String... mavenOptions) {
        return sample.mvn(Stream.concat(
                        Stream.of(
                                "package",
                                "exec:exec",
                                "-Dexec.executable=" + Tools.spark(SPARK) + "/bin/spark-submit",
                                "-Dexec.args=" + options + " --class jobs." + job + " target/jobs-1.jar " + arguments),
                        Stream.of(mavenOptions))
                .toArray(String[]::new));
    }

    private void time(String way, Way work) throws Exception {
        long start = System.nanoTime();
        work.go();
        seconds.computeIfAbsent(way, first -> new ArrayList<>()).add((System.nanoTime() - start) / 1e9);
    }

    /** Times a command from an edit to its end. */
    private void timeCommand(String way, Supplier<Build> command) throws Exception {
        String result = edit();
        time(way, () -> command.get().succeeds().says(result));
    }

    private void timeWatch(String job) throws Exception {
        Build watch = sample.start("watch", job);
        for (int round = 1; round <= ROUNDS; round++) {
            watch.await("A warm JVM is ready", round);
            int runs = round + 1;
            time("`spark:watch`", () -> {
                watch.await("^" + edit());
                watch.await("The job succeeded", runs);
            });
        }
        watch.pressCtrlC();
    }

    private void compare(String name, String job, String options, String... mavenOptions) throws Exception {
        byHand(job, options, "", mavenOptions).succeeds();
        for (int round = 0; round < ROUNDS; round++) {
            timeCommand("by hand", () -> byHand(job, options, "", mavenOptions));
            timeCommand("`spark:submit`", () -> sample.submit(job));
        }
        timeWatch(job);
        report(name);
    }

    private void report(String name) {
        double first = median(seconds.values().iterator().next());
        seconds.forEach((way, times) -> System.out.println(String.format(
                Locale.ROOT,
                "| %s | %s | %.2f s | %.2f to %.2f | %.2fx |",
                name,
                way,
                median(times),
                Collections.min(times),
                Collections.max(times),
                first / median(times))));
    }

    private static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    private void addLargeLibraries() {
        Stream.of("ec2", "glue", "s3", "emr")
                .forEach(service -> sample.dependency("software.amazon.awssdk:" + service + ":2.59.7", "compile"));
    }

    @Test
    void sqlJob() throws Exception {
        compare("SQL group-by", "GroupBy", "");
    }

    @Test
    void shadedJob() throws Exception {
        addLargeLibraries();
        compare("The same with large libraries, shaded by hand", "GroupBy", "", "-Pshade");
    }

    @Test
    void firstRun() throws Exception {
        for (int round = 0; round < ROUNDS; round++) {
            timeCommand("by hand", () -> byHand("GroupBy", "", ""));
            sample.variable("CI", "true")
                    .variable("XDG_CACHE_HOME", Tools.scratch("empty").toString());
            timeCommand("`spark:submit`", () -> sample.submit("GroupBy"));
        }
        report("First run, with nothing cached");
    }

    @Test
    void longJob() throws Exception {
        for (int round = 0; round < ROUNDS; round++) {
            timeCommand("by hand", () -> byHand("GroupBy", "", "1000000000"));
            timeCommand("`spark:submit`", () -> sample.submit("GroupBy", "-Dspark.args=1000000000"));
        }
        report("1e9 rows");
    }

    @Test
    void firstBreakpoint() throws Exception {
        for (int round = 0; round < ROUNDS; round++) {
            timeBreakpoint(
                    "by hand",
                    () -> byHand(
                            "GroupBy",
                            "--driver-java-options -agentlib:jdwp=transport=dt_socket,server=y,address=127.0.0.1:0",
                            ""));
            timeBreakpoint("`spark:debug-driver`", () -> sample.start("debug-driver", "GroupBy"));
        }
        report("To the first breakpoint");
    }

    private void timeBreakpoint(String way, Supplier<Build> command) throws Exception {
        edit();
        List<AutoCloseable> open = new ArrayList<>();
        time(way, () -> {
            Build build = command.get();
            JdiSession debugger = JdiSession.attach(JdiClient.JDK, build.debugPort());
            open.addAll(List.of(build, debugger));
            debugger.breakAt("jobs.GroupBy", Sample.lineOf("GroupBy", "// has a session"));
            debugger.start();
            assertThat(debugger.awaitStop().local("spark")).isNotNull();
        });
        for (AutoCloseable each : open) {
            each.close();
        }
    }

    @Test
    void attachedSession() throws Exception {
        String[] options = {"-Dspark.master=local-cluster[2,1,1024]", "-Dspark.args=2000000000"};
        for (int round = 0; round < ROUNDS; round++) {
            timeCommand("`spark:submit`", () -> sample.submit("GroupBy", options));
            timeAttached("`spark:debug`, attached", () -> sample.start("debug", "GroupBy", options));
        }
        report("2e9 rows on two executors");
    }

    /** A direct attach reaches only one JVM, so only here can the relay be told from JDWP itself. */
    @Test
    void attachedBesideADirectAttach() throws Exception {
        String rows = "-Dspark.args=1000000000";
        String agent = "-Dspark.driverJavaOptions=-agentlib:jdwp=transport=dt_socket,server=y,address=127.0.0.1:0";
        for (int round = 0; round < ROUNDS; round++) {
            timeCommand("`spark:submit`", () -> sample.submit("GroupBy", rows));
            timeAttached("attached directly", () -> sample.submit("GroupBy", rows, agent));
            timeAttached("`spark:debug`, attached", () -> sample.start("debug", "GroupBy", rows));
        }
        report("1e9 rows in one JVM");
    }

    private void timeAttached(String way, Supplier<Build> command) throws Exception {
        String result = edit();
        time(way, () -> {
            Build build = command.get();
            try (JdiSession debugger = JdiSession.attach(JdiClient.JDK, build.debugPort())) {
                debugger.start();
                build.succeeds().says(result);
            }
        });
    }

    @Test
    void rddJob() throws Exception {
        edited = sample.directory().resolve("src/main/java/jobs/Sum.java");
        Files.writeString(edited, Files.readString(edited).replace("\"sum=\"", "\"edit 0 done, sum=\""));
        compare("RDD job", "Sum", "");
    }

    @Test
    void scalaJob() throws Exception {
        edited = sample.add("plugins", Sample.SCALA_PLUGIN).write("src/main/scala/Grouping.scala", """
                package jobs
                object Grouping {
                  def main(args: Array[String]): Unit = {
                    val spark = org.apache.spark.sql.SparkSession.builder().getOrCreate()
                    import spark.implicits._
                    Seq("a b", "b c").toDS().flatMap(_.split(" ")).groupBy("value").count().show()
                    println("edit 0 done")
                    spark.stop()
                  }
                }""");
        compare("Scala Dataset job", "Grouping", "");
    }

    @Test
    void manyDependencies() throws Exception {
        Path jars = Tools.scratch("jars");
        for (int i = 0; i < 300; i++) {
            Path content = Sample.write(
                    jars.resolve(i + "/data" + i + ".txt"),
                    new Random(i).ints(20_000).mapToObj(Integer::toString).collect(joining()));
            Path jar = ThinJar.pack(content.getParent(), jars.resolve("library" + i + ".jar"))
                    .file();
            sample.add(
                    "dependencies",
                    "<dependency><groupId>example</groupId><artifactId>library" + i
                            + "</artifactId><version>1</version><scope>system</scope><systemPath>" + jar
                            + "</systemPath></dependency>");
        }
        compare("300 dependencies", "GroupBy", "--jars " + jars + "/*.jar");
    }

    @Test
    void manyClasses() throws Exception {
        for (int i = 0; i < 5000; i++) {
            sample.write(
                    "src/main/java/model/p" + i / 100 + "/C" + i + ".java",
                    "package model.p" + i / 100 + "; public class C" + i
                            + " { int value; public int next() { return ++value; } }");
        }
        compare("5,000 classes", "GroupBy", "");
    }

    /** The cache is off, since it would hide what the output costs. The small heap shows that no line is kept. */
    @Test
    void muchOutput() throws Exception {
        for (int round = 0; round < ROUNDS; round++) {
            edit();
            time(
                    "by hand, into a file",
                    () -> byHand("Print", "", "1000000", "-Dexec.outputFile=target/output.txt")
                            .succeeds());
            edit();
            time(
                    "`spark:submit`, cache off",
                    () -> sample.submit("Print", "-Dspark.args=1000000", "-Dspark.startupCache=false")
                            .succeeds()
                            .says("order 1000000 was"));
        }
        report("A million lines");
        sample.variable("MAVEN_OPTS", "-Xmx96m")
                .submit("Print", "-Dspark.args=10000000", "-Dspark.monitor", "-l", "target/console.txt")
                .succeeds();
    }

    /** From the edit until a spark-submit that was started through SSH exists on the host. */
    @Test
    void overSsh() throws Exception {
        addLargeLibraries();
        sample.dependency("software.amazon.awssdk:ssm:2.59.7", "compile");
        try (EdgeNode edge = new EdgeNode();
                Link link = new Link(edge.port(), 20_000_000)) {
            String host = "-Dspark.sshHost=edge:" + link.port();
            edge.use(sample).submit("GroupBy", host).succeeds();
            for (int round = 0; round < ROUNDS; round++) {
                Path script = sample.write("target/by-hand.sh", """
                        scp -P %1$d target/jobs-1.jar edge: &&
                        ssh -p %1$d edge 'bash -lc "spark-submit --class jobs.GroupBy jobs-1.jar"'
                        """.formatted(link.port()));
                timeRemoteStart(
                        "by hand: shade, scp, ssh",
                        edge,
                        link,
                        () -> sample.mvn(
                                "-Pshade", "package", "exec:exec", "-Dexec.executable=sh", "-Dexec.args=" + script));
                timeRemoteStart("`spark:submit`", edge, link, () -> sample.submit("GroupBy", host));
            }
        }
        report("To the remote start, at 20 Mbit/s");
    }

    private void timeRemoteStart(String way, EdgeNode edge, Link link, Supplier<Build> command) throws Exception {
        String result = edit();
        long before = link.bytesSent();
        AtomicReference<Build> build = new AtomicReference<>();
        time(way, () -> {
            build.set(command.get());
            Patience.await("spark-submit")
                    .pollInterval(Duration.ofMillis(100))
                    .until(() -> edge.processes().stream()
                            .anyMatch(process -> process.info()
                                    .commandLine()
                                    .orElse("")
                                    .matches("(?s).*java .*SparkSubmit .*--class jobs.*")));
        });
        build.get().succeeds().says(result);
        System.out.println(way + " sent " + (link.bytesSent() - before) / 1000 + " kB");
    }
}
