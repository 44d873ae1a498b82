package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Spawned;
import dev.sparkmaven.testing.StandaloneCluster;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real standalone master and worker. */
@Tag("clusters")
class StandaloneIT {

    private static StandaloneCluster cluster;

    @RegisterExtension
    final Sample sample = new Sample();

    @BeforeAll
    static void start() {
        cluster = new StandaloneCluster("4.1.4");
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClusterDriverGetsAllThatIsMeantForItAndNothingOfMavens(boolean rest) throws IOException {
        ClusterChecks.deliversEverything(
                        cluster.use(sample, "cluster"), "-Dspark.master=" + (rest ? cluster.restUrl() : cluster.url()))
                .says("is FINISHED")
                .neverSays("INFO SparkContext");
    }

    @Test
    void aDriverThatThrowsFailsTheBuildWithItsException() {
        Build build = cluster.use(sample, "cluster")
                .submit("Fail", "-Dspark.args=driver", "-Dspark.master=" + cluster.restUrl())
                .fails()
                .endsAs("FAILED");

        assertThat(build.result("cause"))
                .contains(
                        build.result("id") + " is FAILED (on worker-",
                        "Cause: java.lang.IllegalStateException: boom in the driver",
                        "Fail.java:");
    }

    @Test
    void spark35GetsItsModuleOptionsAndItsTrueResult() {
        try (StandaloneCluster old = new StandaloneCluster("3.5.5")) {
            old.use(sample, "cluster")
                    .submit("Fail", "-Dspark.args=task")
                    .fails()
                    .endsAs("FAILED")
                    .says("Cause: java.lang.ArithmeticException", "on executor 0");
            Build waiting = sample.submit("Wait", "-Dspark.master=" + old.restUrl());
            waiting.await("waiting after");
            assertThat(old.stateOf(waiting.pressCtrlC().endsAs("KILLED").result("id")))
                    .isEqualTo("KILLED");
        }
    }

    @Test
    void ctrlCKillsTheDriverAndConfirmsIt() {
        Build build = cluster.use(sample, "cluster").submit("Wait");
        build.await("waiting after");

        build.pressCtrlC().endsAs("KILLED").says("has ended on the cluster (KILLED)");
        assertThat(cluster.stateOf(build.result("id"))).isEqualTo("KILLED");
    }

    @Test
    void ctrlCJustBeforeTheIdIsKnownStillKillsTheDriver() {
        Build build = cluster.use(sample, "cluster").submit("Wait");
        Spawned.until(
                "spark-submit",
                () -> build.commandLines().stream().anyMatch(line -> line.contains("--deploy-mode cluster")));

        build.neverSays("Job id").pressCtrlC().endsAs("KILLED");
        assertThat(build.result("id")).startsWith("driver-");
        assertThat(cluster.activeDrivers()).isZero();
    }

    @Test
    void aKillThatHangsEndsTheBuildWithTheManualCommand() {
        Build build = cluster.use(sample, "cluster").submit("Wait");
        build.await("waiting after");
        String master = String.valueOf(cluster.master().handle().pid());

        Spawned.run("kill", "-STOP", master);
        try {
            build.endedBy(build.handle()::destroy)
                    .endsAs("UNKNOWN")
                    .says("may still be running", "spark:kill -Dspark.id=" + build.result("id"));
        } finally {
            Spawned.run("kill", "-CONT", master);
        }
        String id = build.result("id");
        sample.mvn("spark:kill").succeeds().says(id + " is KILLED");
    }

    @Test
    void aClientDriverIsToldWhyItGetsNoExecutor() {
        Build build = cluster.use(sample, "client").submit("Sum", "-Dspark.executorMemory=100g");

        build.await("The job has no executor yet.*more memory or cores.*cannot reach the driver");
        build.pressCtrlC().endsAs("KILLED");
    }

    @Test
    void oneSessionStopsInAClusterDriverAndItsExecutor() throws Exception {
        ClusterChecks.stopsInDriverAndExecutor(cluster.use(sample, "cluster"));
    }

    @Test
    void aClusterDriverThatNobodyAttachesToIsKilled() {
        Build build = cluster.use(sample, "cluster")
                .start("debug-driver", "Sum", "-Dspark.debugWait=1s")
                .fails()
                .endsAs("KILLED")
                .says("No debugger came")
                .neverSays("started hello");

        assertThat(cluster.stateOf(build.result("id"))).isEqualTo("KILLED");
    }

    @Test
    void aMasterInCodeFailsTheBuildEvenIfTheDriversLogCannotBeRead() {
        cluster.use(sample, "cluster")
                .submit("Fail", "-Dspark.args=master", "-Dspark.masterUi=http://127.0.0.1:" + Spawned.freePort())
                .fails()
                .says("sets the master local[1]");
    }

    @Test
    void aDebugRunThatIsStoppedWhileQueuedSaysSo() {
        Build build = cluster.use(sample, "cluster").start("debug-driver", "Sum", "-Dspark.driverMemory=100g");
        build.await("is SUBMITTED");

        build.pressCtrlC()
                .endsAs("KILLED")
                .says("The job was SUBMITTED. No JVM had reached the debug relay")
                .neverSays("Listening for");
    }

    @Test
    void whatCannotWorkIsSaidBeforehand() {
        cluster.use(sample, "cluster")
                .submit("Sum", "-Dspark.wait=false")
                .fails()
                .says("a standalone cluster uploads nothing");
        sample.submit("Sum", "-Dspark.master=spark://127.0.0.1:" + Spawned.freePort())
                .fails()
                .says("does not answer: cannot connect to 127.0.0.1:");
        sample.mvn("spark:status", "-Dspark.id=driver-0-0")
                .fails()
                .endsAs("UNKNOWN")
                .says("the master does not know it");
    }
}
