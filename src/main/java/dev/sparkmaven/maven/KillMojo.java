package dev.sparkmaven.maven;

import dev.sparkmaven.run.JobControl;
import java.io.IOException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/** Kills a cluster job. Fails the build unless the cluster confirms that the job has ended. */
@Mojo(name = "kill", threadSafe = true)
public final class KillMojo extends ControlMojo {

    @Override
    void perform(Invocation invocation) throws MojoFailureException, IOException, InterruptedException {
        control(invocation, JobControl.Action.KILL);
    }
}
