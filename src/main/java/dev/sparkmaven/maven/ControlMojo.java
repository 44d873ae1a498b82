package dev.sparkmaven.maven;

import dev.sparkmaven.run.JobControl;
import dev.sparkmaven.run.Stop;
import java.io.IOException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** The parameters of the goals that act on a job that is already on a cluster. */
@SuppressWarnings("NullAway.Init")
abstract class ControlMojo extends SparkMojo {

    /** The job's id on the cluster. By default that of this project's last job on the same target. */
    @Parameter(property = "spark.id")
    String id;

    final void control(Invocation invocation, JobControl.Action action)
            throws MojoFailureException, IOException, InterruptedException {
        invocation.refuseMisspellings();
        if (action == JobControl.Action.KILL && invocation.values().flag("dryRun", false)) {
            getLog().info("Nothing is killed, as <dryRun> is set.");
            return;
        }
        JobControl control = new JobControl(invocation.plainRequest(null), invocation.terminal());
        Stop stop = new Stop();
        conclude(stop.onShutdown(
                getLog()::warn,
                () -> control.perform(action, invocation.values().text("id"), stop)));
    }
}
