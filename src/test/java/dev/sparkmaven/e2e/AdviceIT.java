package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Spawned;
import dev.sparkmaven.testing.StandaloneCluster;
import dev.sparkmaven.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each rule of the diagnosis, on what a job that really fails in that way prints. The rules for clusters are with
 * theirs.
 */
@Tag("clusters")
class AdviceIT {

    @RegisterExtension
    final Sample sample = new Sample();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            closure         | -V | jobs.Fail$Connection, which cannot be serialized. It is held by the field connection of jobs.Fail$Lookup | lookup.find(number)
            closed-module   | -V | Add --add-opens=java.base/java.util.regex=ALL-UNNAMED | setAccessible
            class a.Missing | -V | a.Missing is in no jar that was shipped | Class.forName
            driver-memory   | -V | The driver ran out of memory | new byte[
            executor-memory | -Dspark.master=local-cluster[1,1,1024] | An executor ran out of memory | new byte[
            path            | -V | no/such/orders.csv. A relative path starts from the module's folder | .csv(
            column          | -V | There is no column amount | .select(
            format          | -V | No jar of the job registers the format ledger | .load(
            """)
    void aKnownCauseGetsItsAdviceAndItsLine(String way, String option, String advice, String source) {
        String cause = sample.submit("Fail", "-Dspark.args=" + way, option, "-Dspark.task.maxFailures=1")
                .fails()
                .result("cause");

        assertThat(cause).contains("Cause: ", "At: src/main/java/jobs/Fail.java:", source, "Advice: ", advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -Dspark.kryo.registrationRequired=true  | Add jobs.Fail$Amount to spark.kryo.classesToRegister

            -Dspark.kryo.registrator=jobs.Fail$Bare | Kryo cannot create jobs.Fail$Amount
            """)
    void kryosComplaintsAreExplained(String option, String advice) {
        assertThat(sample.submit(
                                "Fail",
                                "-Dspark.args=kryo",
                                "-Dspark.serializer=org.apache.spark.serializer.KryoSerializer",
                                option)
                        .fails()
                        .result("cause"))
                .contains(advice);
    }

    @Test
    void aRegistratorThatOnlyTheDriverHasIsNamed() {
        Path classes = Tools.scratch("driver-only");
        Path source = Sample.write(
                classes.resolve("Local.java"),
                "package a; public class Local implements org.apache.spark.serializer.KryoRegistrator { public"
                        + " void registerClasses(com.esotericsoftware.kryo.Kryo kryo) {} }");
        Spawned.run(
                Tools.jdk(17) + "/bin/javac",
                "-proc:none",
                "-cp",
                Tools.spark("4.1") + "/jars/*",
                "-d",
                classes.toString(),
                source.toString());

        sample.submit(
                        "Sum",
                        "-Dspark.master=local-cluster[1,1,1024]",
                        "-Dspark.driver.extraClassPath=" + classes,
                        "-Dspark.task.maxFailures=1",
                        "-Dspark.serializer=org.apache.spark.serializer.KryoSerializer",
                        "-Dspark.kryo.registrator=a.Local")
                .fails()
                .says("on executor 0", "needs a class that was not shipped. a.Local is in no jar")
                .neverSays("Failed to launch executor");
    }

    @Test
    void aCleanUpErrorAfterAGoodRunOnAnInstallationWithASpaceInItsPathPasses() throws IOException {
        Path home = Files.createSymbolicLink(Tools.scratch("program files").resolve("my spark"), Tools.spark("4.1"));

        sample.submit("Fail", "-Dspark.args=clean-up", "-Dspark.home=" + home)
                .succeeds()
                .says("my spark", "Failed to delete");
    }

    @Test
    void anExecutorThatNoWorkerHasRoomForIsExplained() {
        sample.submit("Sum", "-Dspark.master=local-cluster[1,1,1024]", "-Dspark.executorMemory=2g")
                .fails()
                .says("gives each worker 1024 MB, and an executor needs 2048");
    }

    @Test
    void anUnknownFailureGetsItsRootCauseAndNoGuess() {
        assertThat(sample.submit("Fail", "-Dspark.args=driver").fails().result("cause"))
                .contains(
                        "Cause: java.lang.IllegalStateException: boom in the driver",
                        "Wrapped in: java.lang.IllegalArgumentException: no orders today")
                .doesNotContain("Advice");
    }

    @Test
    void aMethodThatSparksOlderGuavaLacksNamesBothVersionsAndSoDoesTheDoctor() {
        sample.spark("3.5.5")
                .ownCopy("guava")
                .dependency("com.google.guava:guava:33.4.8-jre", "compile")
                .variable("SPARK_HOME", Tools.spark("3.5").toString())
                .write(
                        "src/main/java/jobs/Newer.java",
                        "package jobs; public class Newer { public static void main(String[] args) {"
                                + " com.google.common.base.Strings.lenientFormat(\"\"); } }");

        sample.submit("Newer", "-Dspark.home=" + Tools.spark("3.5"))
                .fails()
                .says("The project has guava-33.4.8-jre.jar, but Spark's own guava-14.0.1.jar", "relocate");
        sample.start("doctor", "Newer", "-Dspark.home=" + Tools.spark("3.5"), "-Dspark.debugPort=0")
                .succeeds()
                .says("com.google.guava:guava:33.4.8-jre, but Spark's own 14.0.1");
    }

    @Test
    void aProvidedLibraryThatAClusterLacksIsNamed() {
        try (StandaloneCluster cluster = new StandaloneCluster("4.1.4")) {
            cluster.use(sample, "client")
                    .ownCopy("provided")
                    .dependency("org.opentest4j:opentest4j:1.3.0", "provided")
                    .submit("Fail", "-Dspark.args=class org.opentest4j.ValueWrapper")
                    .fails()
                    .says("is in opentest4j-1.3.0.jar, which has the scope provided");
        }
    }

    @Test
    void aReadyJarForAnotherScalaOrANewerJavaIsExplained() throws IOException {
        // Under plain names, so that the checks before the start cannot tell.
        Path older = Files.copy(
                Tools.spark("3.5").resolve("jars/spark-graphx_2.12-3.5.5.jar"),
                Tools.scratch("jar").resolve("extra.jar"));
        sample.submit("Fail", "-Dspark.args=class org.apache.spark.graphx.Edge", "-Dspark.jars=" + older)
                .fails()
                .says("built for another Scala version than that of Spark 4.1.4");

        Path newer = Files.copy(
                Tools.spark("4.1").resolve("jars/spark-variant_2.13-4.1.2.jar"), older.resolveSibling("newer.jar"));
        sample.submit(
                        "Fail",
                        "-Dspark.args=class org.apache.spark.types.variant.Variant",
                        "-Dspark.jars=" + newer,
                        "-Dspark.home=" + Tools.spark("3.5"),
                        "-Dspark.javaHome=" + Tools.jdk(11),
                        "-Dspark.application="
                                + sample.directory()
                                        .resolve("target/spark/jobs.jar")
                                        .toUri())
                .fails()
                .says("needs Java 17, but the job runs on Java 11");
    }

    @Test
    void aLibraryThatNeedsANewerJavaIsNamedBeforeTheStart() {
        sample.spark("3.5.5")
                .ownCopy("java")
                .dependency("org.junit.platform:junit-platform-commons:6.1.3", "compile")
                .submit("Sum", "-Dspark.javaHome=" + Tools.jdk(11))
                .fails()
                .says("junit-platform-commons-6.1.3.jar needs Java 17, but Spark runs on Java 11")
                .neverSays("started hello");
    }
}
