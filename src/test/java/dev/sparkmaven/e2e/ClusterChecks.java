package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What must hold on every cluster manager. */
final class ClusterChecks {

    private static final String AWKWARD = "one two \"three\" 'four' $HOME \\";
    private static final String AWKWARD_VARIABLE = AWKWARD + " `id` $(id) {{PWD}}";

    private ClusterChecks() {}

    static void stopsInDriverAndExecutor(Sample sample) throws Exception {
        Build build = sample.start("debug", "Sum");
        try (JdiSession debugger = JdiSession.attach(JdiClient.JDK, build.debugPort())) {
            debugger.breakAt("jobs.Sum", DebugIT.DRIVER_START);
            debugger.breakAt("jobs.Sum", DebugIT.IN_LAMBDA);
            debugger.start();
            JdiStop driver = debugger.awaitStop();
            assertThat(driver.threadName()).startsWith("[driver] ");
            assertThat(driver.localText("greeting")).isEqualTo("hello");
            driver.resume();

            JdiStop executor = debugger.awaitStop();
            assertThat(executor.threadName()).startsWith("[executor ");
            assertThat(executor.localText("square")).isIn("9", "16");
        }
        build.succeeds().says("sum=25");
    }

    /** Runs a cluster-mode job, and checks what its driver and an executor were given. */
    static Build deliversEverything(Sample sample, String... options) throws IOException {
        Path submittersJdk = Files.createSymbolicLink(Tools.scratch("jdk").resolve("submitters-jdk"), Tools.jdk(17));
        sample.ownCopy("on cluster").write("src/main/resources/log4j2.properties", """
                rootLogger.level=warn
                rootLogger.appenderRef.console.ref=console
                logger.chosen.name=chosen
                logger.chosen.level=debug
                appender.console.type=Console
                appender.console.name=console
                """);
        sample.write("my rates.csv", "eur,1");
        String ask =
                "-Dspark.test.ask=property:words,env:REGION,env:BUILD_SERVER_SECRET,env:JAVA_HOME,file:rates.csv,class:org.apache.commons.exec.OS,debugLogger:chosen,conf:spark.test.password";
        Build build = sample.dependency("org.apache.commons:commons-exec:1.6.0", "compile")
                .variable("BUILD_SERVER_SECRET", "not for the cluster")
                .list("arguments", Sample.AWKWARD_ARGUMENTS)
                .list("driverJavaOptions", List.of("-Dwords=" + AWKWARD))
                .list("executorJavaOptions", List.of("-Dwords=" + AWKWARD))
                .list("files", List.of("my rates.csv#rates.csv"))
                .configuration("<javaHome>" + submittersJdk + "</javaHome><environment><REGION>" + AWKWARD_VARIABLE
                        + "</REGION></environment><conf>"
                        + "<spark.test.password>hunter2-cluster</spark.test.password></conf>")
                .submit(
                        "Report",
                        Stream.concat(Stream.of(ask), Stream.of(options)).toArray(String[]::new))
                .succeeds()
                .endsAs("SUCCEEDED")
                .gotArguments(Sample.AWKWARD_ARGUMENTS)
                .says("Job id: ", "Spark UI: http");

        for (String where : List.of("driver", "executor")) {
            assertThat(build.facts())
                    .containsEntry(where + " property:words", AWKWARD)
                    .containsEntry(where + " env:REGION", AWKWARD_VARIABLE)
                    .containsEntry(where + " env:BUILD_SERVER_SECRET", "null")
                    .containsEntry(where + " file:rates.csv", "eur,1")
                    .containsEntry(where + " class:org.apache.commons.exec.OS", "commons-exec-1.6.0.jar")
                    .containsEntry(where + " debugLogger:chosen", "true")
                    .containsEntry(where + " conf:spark.test.password", "hunter2-cluster");
            assertThat(build.facts().get(where + " env:JAVA_HOME")).doesNotContain("submitters-jdk");
        }
        assertThat(build.file("job.log")).doesNotContain("hunter2");
        return build;
    }
}
