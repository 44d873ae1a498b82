package dev.sparkmaven.maven;

import dev.sparkmaven.run.JobControl;
import java.io.IOException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Shows a cluster job's driver output from its start, and follows it to the job's end. Ctrl-C leaves the job running.
 */
@Mojo(name = "logs", threadSafe = true)
public final class LogsMojo extends ControlMojo {

    @Override
    void perform(Invocation invocation) throws MojoFailureException, IOException, InterruptedException {
        control(invocation, JobControl.Action.LOGS);
    }
}
