package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.request.EventRequest;
import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.Jdb;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Spawned;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Real debuggers on jobs that run on this machine. */
class DebugIT {

    static final int DRIVER_START = Sample.lineOf("Sum", "// driver starts");
    static final int IN_LAMBDA = Sample.lineOf("Sum", "// in the lambda");
    static final int DRIVER_END = Sample.lineOf("Sum", "// driver has the sum");

    private static final String TWO_EXECUTORS = "-Dspark.master=local-cluster[2,1,1024]";

    @RegisterExtension
    final Sample sample = new Sample();

    @Test
    void jdbStopsInTheDriverBeforeAnyOfItsCodeHasRun() {
        Build build = sample.start("debug-driver", "Sum");
        try (Jdb jdb = Jdb.attach(build.debugPort()).awaitStart()) {
            jdb.stopAt("jobs.Sum", DRIVER_START);
            jdb.send("cont");

            assertThat(jdb.awaitBreakpoint()).isEqualTo("main");
            assertThat(jdb.print("greeting")).isEqualTo("\"hello\"");
            build.neverSays("started hello");
            jdb.send("cont");
            build.succeeds().says("sum=25", "Raised for debugging: ", "spark.network.timeout=1d");
        }
    }

    @Test
    void jdbStopsInsideALambdaOnBothExecutors() {
        Build build = sample.start("debug-executor", "Sum", TWO_EXECUTORS, "-Dspark.args=2");
        try (Jdb jdb = Jdb.attach(build.debugPort()).awaitStart()) {
            jdb.stopAt("jobs.Sum", IN_LAMBDA);
            Map<String, String> squares = new TreeMap<>();
            for (int stop = 0; stop < 2; stop++) {
                jdb.send("cont");
                squares.put(jdb.awaitBreakpoint().replaceFirst("].*", "]"), jdb.print("square"));
            }
            jdb.send("cont");

            assertThat(squares).containsOnlyKeys("[executor 0]", "[executor 1]").containsValues("9", "16");
            build.succeeds().says("sum=25");
        }
    }

    @Test
    void aListeningDebuggerGetsTheOneJvmOfALocalMaster() throws Exception {
        int port = Spawned.freePort();
        Build build = sample.start(
                "debug-executor",
                "Sum",
                "-Dspark.master=local[1]",
                "-Dspark.debugMode=listen",
                "-Dspark.debugPort=" + port);
        build.await("Waiting for a debugger to listen");

        try (JdiSession debugger = JdiSession.listen(JdiClient.JDK, port)) {
            debugger.breakAt("jobs.Sum", IN_LAMBDA);
            debugger.start();
            JdiStop stop = debugger.awaitStop();

            assertThat(stop.threadName()).startsWith("Executor task launch worker");
            assertThat(stop.localText("square")).isEqualTo("9");
        }
        build.succeeds().says("sum=25");
    }

    @Test
    void withoutSuspendingTheJobRunsAndADebuggerMayComeLater() throws Exception {
        Build build = sample.start("debug-driver", "Wait", "-Dspark.debugSuspend=false");
        build.await("waiting after");

        try (JdiSession debugger = JdiSession.attach(JdiClient.JDK, build.debugPort())) {
            debugger.breakAt("jobs.Wait", Sample.lineOf("Wait", "Thread.sleep"), EventRequest.SUSPEND_ALL);
            assertThat(debugger.awaitStop().threadName()).isEqualTo("main");

            build.pressCtrlC().endsAs("KILLED");
        }
    }

    /** The installation's timeouts are seconds here, so that the pause need not be minutes. */
    @Test
    void oneSessionStopsInDriverAndExecutorsAndALongPauseCostsNothing() throws Exception {
        Path defaults = sample.write("impatient/spark-defaults.conf", """
                spark.network.timeout 4s
                spark.network.timeoutInterval 1s
                spark.executor.heartbeatInterval 1s
                spark.executor.heartbeat.maxFailures 2
                spark.worker.timeout 4
                spark.dynamicAllocation.enabled true
                spark.dynamicAllocation.shuffleTracking.enabled true
                """);
        Build build = sample.variable("SPARK_CONF_DIR", defaults.getParent().toString())
                .start(
                        "debug",
                        "Sum",
                        "-Dspark.master=local-cluster[4,1,512]",
                        "-Dspark.executorMemory=512m",
                        "-Dspark.numExecutors=4",
                        "-Dspark.args=4");

        try (JdiSession debugger = JdiSession.attach(JdiClient.ECLIPSE, build.debugPort())) {
            debugger.breakAt("jobs.Sum", IN_LAMBDA, EventRequest.SUSPEND_ALL);
            debugger.breakAt("jobs.Sum", DRIVER_END);
            debugger.start();
            JdiStop first = debugger.awaitStop();
            assertThat(first.threadName()).startsWith("[executor ");
            // The pause is what is being tested.
            Thread.sleep(10_000);
            first.resume();
            debugger.awaitStop().resume();
            JdiStop last = debugger.awaitStop();

            assertThat(last.threadName()).isEqualTo("[driver] main");
            assertThat(last.localText("sum")).isEqualTo("25");
        }
        build.succeeds();
        assertThat(build.output().lines())
                .filteredOn(line -> line.contains("Under the debugger: executor"))
                .hasSize(4);
        assertThat(build.file("job.log")).doesNotContain("Lost executor", "Lost task", "heartbeat timed out");
    }

    @Test
    void anExecutorThatDiesAtABreakpointIsReplacedByOneThatStopsThereToo() throws Exception {
        Build build = sample.start("debug-executor", "Sum", "-Dspark.master=local-cluster[1,1,1024]");

        try (JdiSession debugger = JdiSession.attach(JdiClient.JDK, build.debugPort())) {
            debugger.breakAt("jobs.Sum", IN_LAMBDA);
            debugger.start();
            assertThat(debugger.awaitStop().threadName()).startsWith("[executor 0]");
            build.handle()
                    .descendants()
                    .filter(process -> process.info()
                            .arguments()
                            .map(words -> List.of(words).contains("--executor-id"))
                            .orElse(false))
                    .forEach(ProcessHandle::destroyForcibly);

            assertThat(debugger.awaitStop().threadName()).startsWith("[executor 1]");
        }
        build.succeeds().says("sum=25");
    }

    @Test
    void executorsThatAreLeftOutRunFree() throws Exception {
        Build build =
                sample.start("debug-executor", "Sum", TWO_EXECUTORS, "-Dspark.args=2", "-Dspark.debugExecutors=1");

        try (JdiSession debugger = JdiSession.attach(JdiClient.JDK, build.debugPort())) {
            debugger.breakAt("jobs.Sum", IN_LAMBDA);
            debugger.start();
            assertThat(debugger.awaitStop().threadName()).startsWith("[executor 1]");
            build.await("\\[executor 0] squared");
        }
        build.succeeds().says("leaves it out: executor 0", "sum=25");
    }

    @Test
    void aBusyPortIsRefusedBeforeAnythingStarts() throws IOException {
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            sample.start("debug-driver", "Sum", "-Dspark.debugPort=" + busy.getLocalPort())
                    .fails()
                    .says("The debug port " + busy.getLocalPort(), "<debugPort>")
                    .neverSays("started hello");
        }
    }

    @Test
    void anAgentOfTheUsersIsReportedAndNotDoubled() {
        sample.list("driverJavaOptions", List.of("-Xdebug", "-Xrunjdwp:transport=dt_socket,server=y"))
                .start("debug-driver", "Sum")
                .fails()
                .says("already set in <driverJavaOptions>", "-Xrunjdwp");
    }

    @Test
    void aJobThatNobodyAttachesToIsKilled() {
        sample.start("debug-driver", "Sum", "-Dspark.debugWait=1s")
                .fails()
                .endsAs("KILLED")
                .says("No debugger came within 1s")
                .neverSays("started hello");
    }
}
