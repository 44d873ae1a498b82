package dev.sparkmaven.maven;

import dev.sparkmaven.run.JobControl;
import java.io.IOException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/** Shows a cluster job's state. Fails the build if the job has failed, was killed, or cannot be found. */
@Mojo(name = "status", threadSafe = true)
public final class StatusMojo extends ControlMojo {

    @Override
    void perform(Invocation invocation) throws MojoFailureException, IOException, InterruptedException {
        control(invocation, JobControl.Action.STATUS);
    }
}
