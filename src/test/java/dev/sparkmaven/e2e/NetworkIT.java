package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.ConsoleProcess;
import dev.sparkmaven.testing.EdgeNode;
import dev.sparkmaven.testing.Jdb;
import dev.sparkmaven.testing.Network;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Spawned;
import dev.sparkmaven.testing.StandaloneCluster;
import dev.sparkmaven.testing.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Machines that are really apart, since one host hides missing uploads and wrong addresses. */
@Tag("clusters")
class NetworkIT {

    @RegisterExtension
    final Sample sample = new Sample();

    /** Maven reaches no repository from inside a namespace, so it fetches what it needs first. */
    @BeforeEach
    void resolve() {
        sample.ownCopy("apart")
                .dependency("org.apache.commons:commons-exec:1.6.0", "compile")
                .submit("Sum", "-Dspark.dryRun")
                .succeeds();
    }

    @Test
    void aWorkerThatCannotSeeTheSubmittersFilesGetsThemServed() {
        try (Network network = new Network("laptop", "worker")) {
            String worker = network.link("laptop", "worker").get(1);
            List<Path> hidden = List.of(sample.directory(), Path.of(System.getProperty("local.repository")));
            try (StandaloneCluster cluster =
                    new StandaloneCluster("4.1.4", worker, network.onBlindTo("worker", hidden))) {
                sample.write("rates.csv", "eur,1");
                Build build = cluster.use(sample, "cluster")
                        .through(network.on("laptop"))
                        .variable("SPARK_LOCAL_IP", null)
                        .submit(
                                "Report",
                                "-o",
                                "-Dspark.files=rates.csv",
                                "-Dspark.test.ask=file:rates.csv,class:org.apache.commons.exec.OS")
                        .succeeds();

                assertThat(build.facts())
                        .containsEntry("executor file:rates.csv", "eur,1")
                        .containsEntry("executor class:org.apache.commons.exec.OS", "commons-exec-1.6.0.jar");
            }
        }
    }

    @Test
    void executorsThatCannotReachTheRelayEndTheRunSoon() {
        try (Network network = new Network("laptop", "worker")) {
            List<String> addresses = network.link("laptop", "worker");
            try (StandaloneCluster cluster = new StandaloneCluster("4.1.4", addresses.get(1), network.on("worker"))) {
                cluster.use(sample, "client")
                        .through(network.on("laptop"))
                        .variable("SPARK_LOCAL_IP", addresses.get(0))
                        .start("debug-executor", "Sum", "-o", "-Dspark.callbackHost=127.0.0.1")
                        .fails()
                        .says("Executors cannot connect to the debug relay at 127.0.0.1:", "<callbackHost>");
                sample.add("properties", "<spark.callbackHost>127.0.0.1</spark.callbackHost>");
                sample.submit("Sum", "-o", "-Dspark.deployMode=cluster")
                        .fails()
                        .says("The worker could not fetch the job's jar");
                sample.start(
                                "debug-driver",
                                "Sum",
                                "-o",
                                "-Dspark.deployMode=cluster",
                                "-Dspark.application="
                                        + sample.directory()
                                                .resolve("target/spark/jobs.jar")
                                                .toUri())
                        .fails()
                        .says("could not connect to the debug relay");
            }
        }
    }

    @Test
    void aDebugPortBeyondLoopbackTakesASettingAndDrawsAWarning() {
        try (Network network = new Network("laptop", "colleague")) {
            String laptop = network.link("laptop", "colleague").get(0);
            sample.through(network.on("laptop"));
            Build usual = sample.start("debug-driver", "Sum", "-o");
            usual.debugPort();
            assertThat(Spawned.run(network.on("laptop", "ss", "-Hltn").toArray(String[]::new))
                            .lines())
                    .isNotEmpty()
                    .allMatch(socket -> socket.contains("127.0.0.1"));
            usual.pressCtrlC().neverSays("can run code as the job");

            Build open = sample.start("debug-driver", "Sum", "-o", "-Dspark.debugHost=" + laptop);
            try (ConsoleProcess jdb = new ConsoleProcess(
                    network.on("colleague", Tools.jdk(17) + "/bin/jdb", "-attach", laptop + ":" + open.debugPort()))) {
                jdb.await("VM Started");
            }
            open.succeeds().says("can run code as the job");
        }
    }

    @Test
    void aLaptopThatNoWorkerCanReachStopsInAnExecutorThroughTheEdgeNode() throws IOException {
        try (Network network = new Network("laptop", "edge", "worker")) {
            List<String> outside = network.link("laptop", "edge");
            List<String> inside = network.link("edge", "worker");
            assertThat(network.routesOf("worker").lines())
                    .singleElement()
                    .asString()
                    .contains(inside.get(1));
            try (StandaloneCluster cluster = new StandaloneCluster("4.1.4", inside.get(1), network.on("worker"));
                    EdgeNode edge = new EdgeNode(
                            outside.get(1), network.on("edge"), "export SPARK_LOCAL_IP=" + inside.get(0))) {
                Build build = edge.use(cluster.use(sample, "cluster"))
                        .through(network.on("laptop"))
                        .start("debug", "Sum", "-o");

                try (Jdb jdb =
                        Jdb.attach(network.on("laptop"), build.debugPort()).awaitStart()) {
                    jdb.stopAt("jobs.Sum", DebugIT.IN_LAMBDA);
                    jdb.send("cont");
                    assertThat(jdb.awaitBreakpoint()).startsWith("[executor 0]");
                    assertThat(jdb.print("square")).isEqualTo("9");
                }
                build.succeeds().says("sum=25", "will dial " + inside.get(0) + ":");
                edge.awaitNoProcess();
            }
        }
    }
}
