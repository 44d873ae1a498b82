package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.jspecify.annotations.Nullable;
import dev.sparkmaven.job.Outcome;
import org.apache.maven.plugins.annotations.Parameter;
import dev.sparkmaven.run.Request;
import dev.sparkmaven.report.ResultFile;
import dev.sparkmaven.run.Run;
import dev.sparkmaven.run.Stop;
import dev.sparkmaven.report.Terminal;

/** The parameters of the goals that run a job. */
@SuppressWarnings("NullAway.Init")
abstract class RunMojo extends JobMojo {

    /** A limit such as <code>90s</code> or <code>2h</code>, past which the job is killed and the build fails. */
    @Parameter(property = "spark.timeout")
    String timeout;

    /** Prints the spark-submit command, ready for a shell and with secrets masked, and starts nothing. */
    @Parameter(property = "spark.dryRun", defaultValue = "false")
    String dryRun;

    /** Runs the job once. */
    final void runOnce(Invocation invocation, DebugPlan.@Nullable Scope debugged) throws MojoFailureException, IOException, InterruptedException {
        Terminal terminal = invocation.terminal();
        if (invocation.values().flag("dryRun", false)) {
            terminal.out().println(Run.dryRun(built(invocation, debugged), terminal));
            return;
        }
        // If the build ends before the job starts, the last run's result must not stand for this one's.
        Files.deleteIfExists(Projects.output(invocation.project()).resolve(ResultFile.NAME));
        Request request = built(invocation, debugged);
        Stop stop = new Stop();
        conclude(stop.onShutdown(() -> {
            Outcome outcome = new Run(request, terminal, stop, Run.Launcher.COLD, List.of()).execute();
            if (stop.isShuttingDown()) {
                // Maven will not live to print the build's failure.
                String.valueOf(outcome.cause()).lines().forEach(terminal.warn());
            }
            return outcome;
        }));
    }
}
