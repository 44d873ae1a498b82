package dev.sparkmaven.maven;

import java.io.IOException;
import dev.sparkmaven.run.JobControl;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugin.MojoFailureException;

/** Shows a cluster job's state. Fails the build if the job has failed, was killed, or cannot be found. */
@Mojo(name = "status", threadSafe = true)
public final class StatusMojo extends ControlMojo {

    @Override
    void perform(Invocation invocation) throws MojoFailureException, IOException, InterruptedException {
        control(invocation, JobControl.Action.STATUS);
    }
}
