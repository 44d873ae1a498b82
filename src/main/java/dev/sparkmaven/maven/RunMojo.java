package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.job.State;
import dev.sparkmaven.report.ResultFile;
import dev.sparkmaven.report.Terminal;
import dev.sparkmaven.report.page.Monitor;
import dev.sparkmaven.run.Request;
import dev.sparkmaven.run.Run;
import dev.sparkmaven.run.Stop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters of the goals that run a job. */
@SuppressWarnings("NullAway.Init")
abstract class RunMojo extends JobMojo {

    /** A limit such as {@code 90s} or {@code 2h}, past which the job is killed and the build fails. */
    @Parameter(property = "spark.timeout")
    String timeout;

    /** Prints the spark-submit command, ready for a shell and with secrets masked, and starts nothing. */
    @Parameter(property = "spark.dryRun", defaultValue = "false")
    String dryRun;

    /** Serves a live page on loopback, and saves its final state as {@code target/spark/report.html}. */
    @Parameter(property = "spark.monitor", defaultValue = "false")
    String monitor;

    /** The live page's port. By default a free one. */
    @Parameter(property = "spark.monitorPort")
    String monitorPort;

    /**
     * Whether local jobs start from a class-data archive of Spark, which is built in the background after the first
     * run.
     */
    @Parameter(property = "spark.startupCache", defaultValue = "true")
    String startupCache;

    /** What is under the debugger, if anything. */
    DebugPlan.@Nullable Scope debugged() {
        return null;
    }

    /** If the build ends before the job starts, the last run's results must not stand for this one's. */
    @Override
    final void begin(Invocation invocation) throws IOException {
        for (String result : List.of(ResultFile.NAME, Monitor.REPORT)) {
            Files.deleteIfExists(Projects.output(invocation.project()).resolve(result));
        }
    }

    @Override
    final void perform(Invocation invocation) throws MojoFailureException, IOException, InterruptedException {
        Terminal terminal = invocation.terminal();
        if (invocation.values().flag("dryRun", false)) {
            terminal.out().println(Run.dryRun(built(invocation, debugged()), terminal));
            return;
        }
        Path output = Projects.output(invocation.project());
        try (Monitor page = invocation.values().flag("monitor", false)
                ? Monitor.start(invocation.runValues().port("monitorPort", 0), output, terminal)
                : Monitor.OFF) {
            run(invocation, page);
        }
    }

    /** Runs the job once. */
    void run(Invocation invocation, Monitor page) throws MojoFailureException, IOException, InterruptedException {
        Request request = built(invocation, debugged());
        Terminal terminal = invocation.terminal();
        Stop stop = new Stop();
        page.onStop(reason -> stop.request(State.KILLED, reason), false);
        conclude(stop.onShutdown(terminal.warn(), () -> {
            Outcome outcome = new Run(request, terminal, stop, page.readers()).execute();
            if (stop.isShuttingDown()) {
                // Maven will not live to close the page in good order.
                page.close();
            }
            return outcome;
        }));
    }
}
