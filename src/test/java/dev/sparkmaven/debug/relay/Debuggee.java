package dev.sparkmaven.debug.relay;

import dev.sparkmaven.testing.ConsoleProcess;
import dev.sparkmaven.testing.Spawned;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A JVM that runs {@link Program} and does what the lines on its input say. */
final class Debuggee extends ConsoleProcess {
    static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    private final String label;

    /** How to start one. An empty executor id makes it the driver. */
    record Launch(String executorId, int port, String token, Path jdk, Program program) {

        Launch dialling(int otherPort) {
            return new Launch(executorId, otherPort, token, jdk, program);
        }

        Launch withToken(String otherToken) {
            return new Launch(executorId, port, otherToken, jdk, program);
        }

        Launch on(Path otherJdk) {
            return new Launch(executorId, port, token, otherJdk, program);
        }

        Launch running(Program otherProgram) {
            return new Launch(executorId, port, token, jdk, otherProgram);
        }

        String label() {
            return executorId.isEmpty() ? "driver" : "executor " + executorId;
        }

        private List<String> command() {
            List<String> command = new ArrayList<>(List.of(
                    jdk.resolve("bin/java").toString(),
                    "-Xmx32m",
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Xshare:auto",
                    "-agentlib:jdwp=transport=dt_socket,server=n,suspend=y,address=127.0.0.1:" + port,
                    "-D" + RelayOptions.TOKEN_PROPERTY + "=" + token,
                    "-cp",
                    program.launcherClasses().toString(),
                    "launcher.TestExecutorBackend",
                    program.jobClasses().toString(),
                    label()));
            if (!executorId.isEmpty()) {
                command.addAll(List.of("--executor-id", executorId, "--hostname", "host" + executorId));
            }
            return command;
        }
    }

    Debuggee(Launch launch) {
        super(launch.command());
        this.label = launch.label();
    }

    String label() {
        return label;
    }

    /** Starts a pass through the task, whose result is twice the input. */
    void work(int input) {
        send("work " + input);
    }

    int awaitResult() {
        return Integer.parseInt(await("result (-?\\d+)\\R").group(1));
    }

    /** Runs a pass that nothing is expected to stop. */
    int compute(int input) {
        work(input);
        return awaitResult();
    }

    void signal(String name) {
        Spawned.run("sh", "-c", "kill -" + name + " " + handle().pid());
    }
}
