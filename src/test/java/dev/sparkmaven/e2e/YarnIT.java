package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.EdgeNode;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Spawned;
import dev.sparkmaven.testing.Tools;
import dev.sparkmaven.testing.YarnCluster;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real ResourceManager and NodeManager, on a site that logs only warnings. */
@Tag("clusters")
class YarnIT {

    /**
     * In client mode, Spark sometimes fails to start because YARN adds a filter to the UI while that is being set up.
     */
    private static final String NO_UI = "-Dspark.ui.enabled=false";

    private static YarnCluster yarn;

    @RegisterExtension
    final Sample sample = new Sample();

    @BeforeAll
    static void start() throws IOException {
        yarn = new YarnCluster();
    }

    @AfterAll
    static void stop() {
        yarn.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"4.1.4", "3.5.5"})
    void aClusterDriverGetsAllThatIsMeantForItAndNothingOfMavens(String version) throws IOException {
        ClusterChecks.deliversEverything(yarn.use(sample, version, "cluster"))
                .says("is RUNNING", "is SUCCEEDED")
                .neverSays("Application report");
    }

    @Test
    void aClusterDriverThatThrowsFailsTheBuildOnTheProjectsOwnSpark() {
        Build build = yarn.use(sample, "4.1.4", "cluster")
                .variable("SPARK_CONF_DIR", null)
                .submit(
                        "Fail",
                        "-Dspark.args=task",
                        "-Dspark.home=project",
                        "-Dspark.yarn.maxAppAttempts=1",
                        "-Dspark.yarn.stagingDir=" + Tools.scratch("staging").toUri())
                .fails()
                .endsAs("FAILED")
                .says("(the project's)")
                .neverSays("INFO SparkContext");

        assertThat(build.result("cause"))
                .contains(
                        build.result("id") + " is FAILED",
                        "Cause: java.lang.ArithmeticException",
                        "10 / (number - 2)",
                        "on executor 1");
    }

    @Test
    void inClientModeTheExitCodeDecidesThoughYarnRecordsSuccess() {
        Build build = yarn.use(sample, "3.5.5", "client")
                .submit("Fail", "-Dspark.args=driver", NO_UI)
                .fails()
                .endsAs("FAILED")
                .says("boom in the driver");

        Spawned.until("YARN's record", () -> yarn.stateOf(build.result("id")).equals("FINISHED SUCCEEDED"));
    }

    @Test
    void sigtermKillsTheApplication() {
        Build build = yarn.use(sample, "4.1.4", "cluster").submit("Wait");
        build.await("is ACCEPTED|is RUNNING");

        build.endedBy(build.handle()::destroy).endsAs("KILLED").says("has ended on the cluster");
        assertThat(yarn.stateOf(build.result("id"))).isEqualTo("KILLED KILLED");
    }

    @Test
    void aJobThatIsNotWaitedForIsFoundAgainAfterClean() {
        String id = yarn.use(sample, "4.1.4", "cluster")
                .ownCopy("detached")
                .submit("Wait", "-Dspark.wait=false")
                .succeeds()
                .endsAs("RUNNING")
                .result("id");

        Build logs = sample.mvn("clean", "spark:logs");
        logs.await("waiting after");
        logs.pressCtrlC().neverSays("maven-compiler-plugin");
        sample.mvn("spark:status").succeeds().says(id + " is RUNNING");
        sample.mvn("spark:kill").succeeds();
        assertThat(yarn.stateOf(id)).isEqualTo("KILLED KILLED");
    }

    @Test
    void oneSessionStopsInAClusterDriverAndItsExecutor() throws Exception {
        ClusterChecks.stopsInDriverAndExecutor(yarn.use(sample, "3.5.5", "cluster"));
    }

    @Test
    void soDoesOneThroughAnEdgeNodeWhoseDefaultsNameTheCluster() throws Exception {
        String defaults = "spark.master yarn\nspark.submit.deployMode cluster\nspark.executor.instances 1\n";
        try (EdgeNode edge = EdgeNode.of(yarn, defaults)) {
            ClusterChecks.stopsInDriverAndExecutor(edge.use(sample));
        }
    }

    @Test
    void aJvmOptionThatYarnWouldRunIsRefused() {
        yarn.use(sample, "4.1.4", "cluster")
                .list("executorJavaOptions", List.of("-Dwho=`id`"))
                .submit("Sum")
                .fails()
                .says("YARN would rewrite or run")
                .neverSays("Job id");
    }

    @Test
    void aMainWithoutAContextIsExplained() {
        yarn.use(sample, "4.1.4", "cluster")
                .submit("Fail", "-Dspark.args=no-context")
                .fails()
                .says("Advice: The main method ended without a SparkContext", "YARN starts it again (attempt 2)");
    }

    @Test
    void aContainerKilledForItsMemoryIsExplained() {
        yarn.use(sample, "4.1.4", "client")
                .list("executorJavaOptions", List.of("-XX:MaxDirectMemorySize=4g"))
                .submit(
                        "Fail",
                        "-Dspark.args=native-memory",
                        "-Dspark.executorMemory=512m",
                        NO_UI,
                        "-Dspark.task.maxFailures=1")
                .fails()
                .says("Advice: The cluster killed a container", "spark.executor.memoryOverhead");
    }
}
