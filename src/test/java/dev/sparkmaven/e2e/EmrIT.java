package dev.sparkmaven.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.runtime.Storage;
import dev.sparkmaven.runtime.ThinJar;
import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.EdgeNode;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.MockAws;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Spawned;
import dev.sparkmaven.testing.Tools;
import dev.sparkmaven.testing.YarnCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import software.amazon.awssdk.services.emr.model.StepSummary;

/** EMR's and S3's APIs as moto has them. The steps that it records are run on a real YARN. */
@Tag("clusters")
class EmrIT {

    private static MockAws aws;
    private static YarnCluster yarn;

    @RegisterExtension
    final Sample sample = new Sample();

    private final String name = "etl-" + UUID.randomUUID().toString().substring(0, 8);
    private String cluster;

    @BeforeAll
    static void start() throws IOException {
        aws = new MockAws();
        yarn = new YarnCluster();
    }

    @AfterAll
    static void stop() {
        yarn.close();
        aws.close();
    }

    @BeforeEach
    void createCluster() {
        cluster = aws.use(sample, name);
    }

    private static String stepOf(Build build) {
        return build.await("(s-\\w+) is RUNNING").group(1);
    }

    /** Does what EMR's command runner would with the newest step. */
    private Spawned runNewestStep() throws IOException {
        Path bucket = Tools.scratch("bucket");
        aws.download(name, bucket);
        List<String> words = new ArrayList<>(aws.steps(cluster).get(0).config().args());
        assertThat(words.set(0, Tools.spark("4.1") + "/bin/spark-submit")).isEqualTo("spark-submit");
        words.replaceAll(word ->
                word.replace("s3://" + MockAws.BUCKET + "/", bucket.toUri().toString()));
        Map<String, String> environment = new HashMap<>(yarn.environment("4.1.4"));
        environment.put("SPARK_LOCAL_IP", "127.0.0.1");
        return Spawned.start(words, environment, bucket);
    }

    @Test
    void aStepWith300JarsAndAwkwardArgumentsFitsAndRunsOnYarn() throws IOException {
        Path jars = Tools.scratch("jars");
        for (int i = 0; i < 300; i++) {
            ThinJar.pack(
                    Sample.write(jars.resolve(i + "/library/Class" + i + ".txt"), "library " + i)
                            .getParent()
                            .getParent(),
                    jars.resolve("a-library-with-a-usual-name-" + i + ".jar"));
        }
        Path out = jars.resolve("arguments");
        sample.ownCopy("step").write("src/main/java/jobs/Save.java", """
                package jobs;
                public class Save {
                    public static void main(String[] args) throws Exception {
                        new org.apache.spark.api.java.JavaSparkContext().close();
                        String text = String.join("\\0", args) + (Save.class.getResource("/library/Class299.txt") != null);
                        java.nio.file.Files.write(java.nio.file.Paths.get("%s"), text.getBytes("UTF-8"));
                    }
                }""".formatted(out));
        sample.list("arguments", Sample.AWKWARD_ARGUMENTS)
                .list(
                        "jars",
                        Storage.children(jars).stream()
                                .map(Path::toString)
                                .filter(path -> path.endsWith(".jar"))
                                .toList());
        aws.inject("AddJobFlowSteps", MockAws.Fault.THROTTLE, MockAws.Fault.LOSE_ANSWER);
        aws.inject(
                "DescribeStep", Collections.nCopies(5, MockAws.Fault.THROTTLE).toArray(MockAws.Fault[]::new));

        Build build = sample.submit("Save", "-Dspark.numExecutors=1");
        String id = stepOf(build);

        StepSummary step = aws.steps(cluster).get(0);
        assertThat(aws.steps(cluster)).hasSize(1);
        assertThat(step.actionOnFailureAsString()).isEqualTo("CONTINUE");
        assertThat(step.config().jar()).isEqualTo("command-runner.jar");
        assertThat(step.config().args())
                .containsSequence("--master", "yarn", "--deploy-mode", "cluster")
                .contains(Sample.AWKWARD_ARGUMENTS.get(0))
                .doesNotContain("");
        assertThat(String.join("", step.config().args())).hasSizeLessThan(10_240);
        try (Spawned submission = runNewestStep()) {
            assertThat(submission.exitCode()).as(submission.output()).isZero();
        }
        assertThat(out).content(UTF_8).isEqualTo(String.join("\0", Sample.AWKWARD_ARGUMENTS) + true);
        aws.setState(id, "COMPLETED");
        assertThat(build.succeeds()
                        .says("Uploaded 302 of 302 files")
                        .endsAs("SUCCEEDED")
                        .result("id"))
                .isEqualTo(id);

        sample.submit("Save", "-Dspark.wait=false").succeeds().endsAs("RUNNING").neverSays("Uploaded");
    }

    @Test
    void aFailedStepShowsTheDriversExceptionOnceTheLogsArrive() throws IOException {
        Build build = sample.submit("Fail");
        String id = stepOf(build);
        aws.setState(id, "FAILED");
        build.await("Waiting up to 6m");

        String application = "application_1700000000000_0007";
        aws.putLog(
                cluster + "/steps/" + id + "/stderr.gz",
                "Exception in thread \"main\" org.apache.spark.SparkException: Application " + application
                        + " finished with failed status\n");
        for (int attempt = 2; attempt > 0; attempt--) {
            aws.putLog(
                    cluster + "/containers/" + application + "/container_1700000000000_0007_0" + attempt
                            + "_000001/stderr.gz",
                    "27/01/02 10:00:00 ERROR ApplicationMaster: User class threw exception: \n"
                            + "java.lang.IllegalStateException: boom in attempt " + attempt
                            + "\n\tat jobs.Fail.withContext(Fail.java:" + Sample.lineOf("Fail", "boom in the driver")
                            + ")\n");
        }

        assertThat(build.fails().endsAs("FAILED").result("cause"))
                .contains(
                        id + " is FAILED",
                        "Cause: java.lang.IllegalStateException: boom in attempt 2",
                        "no orders today");
        sample.mvn("spark:logs").succeeds().says("boom in attempt 2");
        sample.mvn("spark:status").fails().says(id + " is FAILED");
    }

    @Test
    void logsThatDoNotArriveAreWaitedForOnlySoLong() {
        Build build = sample.submit("Fail", "-Dspark.emrLogWait=1s");
        String id = stepOf(build);

        aws.setState(id, "FAILED");

        build.fails().endsAs("FAILED").says("will be in s3://jobs/logs/" + cluster + "/steps/" + id);
    }

    @Test
    void ctrlCCancelsTheStepAndKillsItsYarnApplication() throws IOException {
        Build build = sample.submit("Wait", "-Dspark.numExecutors=1");
        stepOf(build);
        String application;
        try (Spawned submission = runNewestStep()) {
            Path staged =
                    yarn.hadoopConf().resolveSibling("staging/" + System.getProperty("user.name") + "/.sparkStaging");
            Spawned.until("the application", () -> !Storage.children(staged).isEmpty());
            application = Storage.children(staged).get(0).getFileName().toString();
            Spawned.until("its start", () -> yarn.stateOf(application).startsWith("RUNNING"));
        }

        build.handle().destroy();
        Spawned.until("the second step", () -> aws.steps(cluster).size() == 2);
        try (Spawned killer = runNewestStep()) {
            assertThat(killer.exitCode()).as(killer.output()).isZero();
        }
        aws.setState(aws.steps(cluster).get(0).id(), "COMPLETED");

        build.fails().endsAs("KILLED").says("its YARN application has ended");
        assertThat(yarn.stateOf(application)).isEqualTo("KILLED KILLED");
    }

    @Test
    void aKillThatYarnDoesNotConfirmSaysSo() {
        sample.submit("Wait", "-Dspark.wait=false").succeeds();
        Build kill = sample.mvn("spark:kill");
        Spawned.until("the second step", () -> aws.steps(cluster).size() == 2);

        aws.setState(aws.steps(cluster).get(0).id(), "FAILED");

        kill.fails().says("may still be running", "does not end its YARN application");
    }

    @Test
    void whatCannotWorkIsRefusedAndNothingIsSubmitted() {
        sample.submit("Sum", "-Dspark.hadoop.fs.s3a.secret.key=hunter2-emr")
                .fails()
                .says("visible in the AWS console", "Secrets Manager")
                .neverSays("hunter2");
        sample.submit("Sum", "-Dspark.args=--input-path=jdbc:x://app:hunter2@db/x")
                .fails()
                .says("visible in the AWS console");
        sample.start("debug", "Sum").fails().says("Debugging on EMR goes through SSH");
        sample.submit("Sum", "-Dspark.dryRun", "-Dspark.args=--secret-name prod/db")
                .succeeds()
                .says("spark-submit --class jobs.Sum --master yarn --deploy-mode cluster", "s3://jobs/" + name + "/");
        sample.start("doctor", "Sum", "-Dspark.debugPort=0").succeeds().says("Spark 4.1.2-amzn-0", "can be listed");
        assertThat(aws.steps(cluster)).isEmpty();

        // The twin is on another page of the list than the first.
        IntStream.range(0, 50).forEach(i -> aws.createCluster("filler"));
        String twin = aws.createCluster(name);
        sample.submit("Sum").fails().says("names several clusters", cluster, twin);
    }

    @Test
    void theManualsProfileAddsAStep() {
        String analytics = aws.createCluster("analytics");

        sample.example().mvn("-Pemr", "spark:submit", "-Dspark.wait=false").succeeds();

        assertThat(aws.steps(analytics))
                .singleElement()
                .matches(step -> step.config().args().contains("example.Revenue"));
    }

    @Test
    void debuggingGoesThroughSshToThePrimaryNode() throws Exception {
        try (EdgeNode primary = new EdgeNode()) {
            Build build = sample.variable("PATH", primary.path())
                    .start(
                            "debug-driver",
                            "Sum",
                            "-Dspark.master=local[1]",
                            "-Dspark.deployMode=client",
                            "-Dspark.sshOptions=User=" + primary.user() + ",IdentityFile=" + primary.file("key"));

            try (JdiSession debugger = JdiSession.attach(JdiClient.JDK, build.debugPort())) {
                debugger.breakAt("jobs.Sum", DebugIT.DRIVER_END);
                debugger.start();
                assertThat(debugger.awaitStop().localText("sum")).isEqualTo("25");
            }
            build.succeeds().says("from 127.0.0.1");
        }
        assertThat(aws.steps(cluster)).isEmpty();
    }

    @Test
    void aJobOnYarnIsDebuggedThroughSshAndKilledThroughItLater() throws Exception {
        try (EdgeNode primary = EdgeNode.of(yarn, "")) {
            sample.variable("PATH", primary.path())
                    .add("properties", "<spark.numExecutors>1</spark.numExecutors>")
                    .add(
                            "properties",
                            "<spark.sshOptions>User=" + primary.user() + ",IdentityFile=" + primary.file("key")
                                    + "</spark.sshOptions>");

            Build build = sample.start("debug", "Sum");
            try (JdiSession debugger = JdiSession.attach(JdiClient.JDK, build.debugPort())) {
                debugger.breakAt("jobs.Sum", DebugIT.IN_LAMBDA);
                debugger.start();
                assertThat(debugger.awaitStop().thread().name()).startsWith("[executor 1]");
            }
            build.succeeds().says("yarn, cluster mode", "sum=25");

            Build killed = sample.start("debug-driver", "Wait", "-Dspark.debugSuspend=false");
            String id = killed.await("(application_\\w+) is RUNNING").group(1);
            killed.handle().destroyForcibly();
            primary.awaitNoProcess();
            assertThat(yarn.stateOf(id)).startsWith("RUNNING");
            sample.mvn("spark:kill").succeeds();
            assertThat(yarn.stateOf(id)).isEqualTo("KILLED KILLED");
        }
        assertThat(aws.steps(cluster)).isEmpty();
    }
}
