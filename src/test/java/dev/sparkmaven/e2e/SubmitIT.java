package dev.sparkmaven.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.runtime.ThinJar;
import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Spawned;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Jobs that run on this machine, on the project's own Spark. */
class SubmitIT {

    private static final String TWO_EXECUTORS = "-Dspark.master=local-cluster[2,1,1024]";

    @RegisterExtension
    final Sample sample = new Sample();

    @Test
    void deliversArgumentsOptionsVariablesAndFilesExactly() {
        sample.ownCopy("my project, 100%");
        sample.write("data/rates.csv", "eur,1");
        String awkward = "one two \"three\" 'four' $HOME \\";
        Build build = sample.list("arguments", Sample.AWKWARD_ARGUMENTS)
                .list("driverJavaOptions", List.of("-Dwords=" + awkward))
                .list("executorJavaOptions", List.of("-Dwords=" + awkward))
                .list("files", List.of("data/rates.csv#today.csv"))
                .list("submitOptions", List.of("--driver-cores 1"))
                .configuration("<environment><REGION>" + awkward
                        + "</REGION></environment><conf><spark.test.home>${env:HOME}</spark.test.home></conf>")
                .submit(
                        "Report",
                        "-Dspark.master=local-cluster[1,1,1024]",
                        "-Dspark.test.ask=property:words,env:REGION,file:today.csv,conf:spark.test.home")
                .succeeds()
                .gotArguments(Sample.AWKWARD_ARGUMENTS);

        assertThat(build.facts()).containsEntry("directory", sample.directory().toString());
        for (String where : List.of("driver", "executor")) {
            assertThat(build.facts())
                    .containsEntry(where + " property:words", awkward)
                    .containsEntry(where + " env:REGION", awkward)
                    .containsEntry(where + " file:today.csv", "eur,1")
                    .containsEntry(where + " conf:spark.test.home", "${env:HOME}");
            build.says("the job's logger on the " + where);
        }
    }

    @Test
    void saysWhatRunsWhereAndShowsExecutorsOutputButNotSparksChatter() {
        Build build =
                sample.submit("Sum", TWO_EXECUTORS, "-Dspark.args=2").succeeds().endsAs("SUCCEEDED");

        build.says(
                        "Profile: none",
                        "Spark 4.1.4 (the project's), Scala 2.13, Java ",
                        "Master:  local-cluster[2,1,1024]",
                        "jobs.Sum in jobs.jar",
                        "Spark UI: http://",
                        "sum=25",
                        "2/2 tasks, done")
                .neverSays("INFO SparkContext", "@@spark-maven");
        assertThat(build.output())
                .containsPattern("\\[executor \\d] squared 3")
                .containsPattern("\\[executor \\d] squared 4");
        assertThat(build.file("job.log")).contains("INFO SparkContext", "sum=25", "] squared 3");
        assertThat(build.result("exitCode")).isEqualTo("0");
        assertThat(build.result("id")).startsWith("app-");
    }

    @Test
    void sparksOwnLibrariesComeFirstAndProvidedOnesJoinALocalRun() {
        Build build = sample.ownCopy("libraries")
                .dependency("org.apache.commons:commons-lang3:3.12.0", "compile")
                .dependency("org.apache.commons:commons-exec:1.6.0", "runtime")
                .dependency("org.opentest4j:opentest4j:1.3.0", "provided")
                .submit(
                        "Report",
                        "-Dspark.logLevel=info",
                        "-Dspark.test.ask=env:SPARK_HOME,class:org.apache.commons.lang3.Range,class:org.apache.commons.exec.OS,class:org.opentest4j.ValueWrapper")
                .succeeds()
                .says("INFO SparkContext");

        // Which of two copies of a class wins would depend on the order in which the folder is listed.
        assertThat(Path.of(build.facts().get("driver env:SPARK_HOME"), "jars"))
                .isDirectoryContaining("glob:**/spark-core*")
                .isDirectoryNotContaining("glob:**/spark-connect-shims*");
        assertThat(build.facts().get("executor class:org.apache.commons.lang3.Range"))
                .startsWith("commons-lang3-")
                .doesNotContain("3.12.0");
        assertThat(build.facts())
                .containsEntry("executor class:org.apache.commons.exec.OS", "commons-exec-1.6.0.jar")
                .containsEntry("executor class:org.opentest4j.ValueWrapper", "opentest4j-1.3.0.jar");
    }

    @Test
    void manyJarsReachDriverAndExecutorsInTheirOrder(@TempDir Path temporary) throws IOException {
        List<String> jars = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            Sample.write(temporary.resolve(i + "/Everywhere.class"), "");
            jars.add(ThinJar.pack(
                            Sample.write(temporary.resolve(i + "/Only" + i + ".class"), "")
                                    .getParent(),
                            temporary.resolve("my jars/" + i + ".jar"))
                    .file()
                    .toString());
        }

        Build build = sample.list("jars", jars)
                .submit(
                        "Report",
                        "-Dspark.master=local-cluster[1,1,1024]",
                        "-Dspark.test.ask=class:Only19,class:Everywhere")
                .succeeds();

        assertThat(build.facts())
                .containsEntry("driver class:Everywhere", "0.jar")
                .containsEntry("executor class:Everywhere", "0.jar")
                .containsEntry("executor class:Only19", "19.jar");
    }

    @Test
    void theProjectsLogConfigurationWins() {
        sample.ownCopy("logging").write("src/main/resources/log4j2.properties", """
                rootLogger.level=error
                rootLogger.appenderRef.console.ref=console
                logger.jobs.name=jobs
                logger.jobs.level=info
                appender.console.type=Console
                appender.console.name=console
                appender.console.layout.type=PatternLayout
                appender.console.layout.pattern=own layout: %m%n
                """);

        sample.submit("Report", "-Dspark.master=local-cluster[1,1,1024]")
                .succeeds()
                .says(
                        "own layout: the job's logger on the driver",
                        "[executor 0] own layout: the job's logger on the executor");
    }

    @Test
    void aTaskThatThrowsFailsTheBuildWithItsCauseAndLine() {
        Build build = sample.submit("Fail", "-Dspark.args=task").fails().endsAs("FAILED");

        assertThat(build.result("exitCode")).isEqualTo("1");
        assertThat(build.result("cause"))
                .contains(
                        "Cause: java.lang.ArithmeticException: / by zero",
                        "src/main/java/jobs/Fail.java:" + Sample.lineOf("Fail", "10 / (number - 2)"),
                        "10 / (number - 2)",
                        "task 1 of stage 0",
                        "target/spark/job.log")
                .doesNotContain("Advice", "SparkException");
        build.says("[ERROR]   Cause: java.lang.ArithmeticException");
    }

    @Test
    void theJobsOwnExitCodeIsKept() {
        assertThat(sample.submit("Fail", "-Dspark.args=exit")
                        .fails()
                        .says("exit code 3")
                        .result("exitCode"))
                .isEqualTo("3");
    }

    @Test
    void aMasterInCodeThatDefeatsTheClusterFailsAJobThatPasses() {
        sample.submit("Fail", "-Dspark.args=master", TWO_EXECUTORS)
                .fails()
                .endsAs("FAILED")
                .says("sets the master local[1], which overrides local-cluster[2,1,1024]");
    }

    @Test
    void aThreadThatKeepsAFailedDriverAliveIsNamedAndTheRunEnds() {
        sample.submit("Fail", "-Dspark.args=thread")
                .fails()
                .endsAs("FAILED")
                .says(
                        "keep the driver alive: metrics-reporter",
                        "Cause: java.lang.IllegalStateException: boom beside a thread");
    }

    @Test
    void ctrlCInAStageIsNoFailureToExplain() {
        // The hook lets main throw before the JVM ends, as it does in most runs anyway.
        sample.ownCopy("endless").write("src/main/java/jobs/Endless.java", """
                package jobs;
                public class Endless {
                    public static void main(String[] args) {
                        Thread main = Thread.currentThread();
                        Runtime.getRuntime().addShutdownHook(new Thread(() -> { while (main.isAlive()) Thread.yield(); }));
                        org.apache.spark.sql.SparkSession.builder().getOrCreate().range(1).toJavaRDD()
                                .foreach(n -> { System.out.println("in a task"); Thread.sleep(Long.MAX_VALUE); });
                    }
                }""");
        Build build = sample.submit("Endless");
        build.await("in a task");

        build.pressCtrlC().says("The build was interrupted").neverSays("BUILD FAILURE", "\tat ");
        assertThat(build.file("job.log")).contains("Exception in thread \"main\"");
    }

    @Test
    void ctrlCLeavesNoProcess() {
        Build build = sample.submit("Wait", "-Dspark.master=local-cluster[1,1,1024]");
        build.await("waiting after");

        assertThat(build.commandLines()).anyMatch(line -> line.contains("--executor-id"));
        build.pressCtrlC().endsAs("KILLED").says("The build was interrupted");
    }

    @Test
    void aKilledMavenLeavesNoProcessAndNoSuccess() {
        Build build = sample.submit("Wait");
        build.await("waiting after");

        build.endedBy(build.handle()::destroyForcibly).endsAs("RUNNING");
    }

    @Test
    void aTimeoutEndsTheJob() {
        sample.submit("Wait", "-Dspark.timeout=3s").fails().endsAs("KILLED").says("ran past its <timeout> of 3s");
    }

    @Test
    void secretsStayOutOfProcessListsOutputAndFiles(@TempDir Path temporary) throws IOException {
        Path release = temporary.resolve("release");
        Build build = sample.configuration(
                        "<conf><spark.ssl.keyStorePassword>hunter2-keystore</spark.ssl.keyStorePassword>"
                                + "<spark.test.url>jdbc:x://app:hunter2-url@db/x</spark.test.url></conf>")
                .submit("Wait", "-X", "-Dspark.args=" + release, "-Dspark.logConf=true", "-Dspark.logLevel=INFO");
        build.await("waiting after");

        assertThat(build.commandLines()).isNotEmpty().noneMatch(line -> line.contains("hunter2"));
        Path settings = Path.of(build.commandLines().get(0).replaceFirst("(?s).*--properties-file (\\S+).*", "$1"));
        assertThat(settings).content().contains("hunter2-keystore");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(settings)))
                .isEqualTo("rw-------");
        Files.createFile(release);
        build.succeeds();

        assertThat(settings).doesNotExist();
        assertThat(build.file("job.log")).contains("jdbc:x://app:*****@db/x").doesNotContain("hunter2");
        // Before that line, -X is Maven's own dump of the POM.
        assertThat(build.output().substring(build.output().indexOf("Profile: ")))
                .doesNotContain("hunter2");
    }

    @Test
    void theCommandOfADryRunWorksInAShell() {
        Build build = sample.list("arguments", List.of("a b", "it's", ""))
                .submit("Report", "-q", "-Dspark.dryRun")
                .succeeds()
                .neverSays("fact ");
        String command = build.output().replaceAll("\u001b\\[0m", "");

        assertThat(command).contains("spark-submit --class jobs.Report --master 'local[*]' --deploy-mode client");
        assertThat(Spawned.run("sh", "-c", "SPARK_LOCAL_IP=127.0.0.1 " + command))
                .contains("fact arguments = " + Base64.getEncoder().encodeToString("3:a b\0it's\0".getBytes(UTF_8)));
    }
}
