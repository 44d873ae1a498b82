package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.run.Doctor;
import java.io.IOException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Checks an environment without running the job: the versions of Spark, Scala and Java, the master, SSH, the debug
 * port, the route back to the relay, and libraries that clash with Spark's own.
 */
@Mojo(name = "doctor", threadSafe = true)
public final class DoctorMojo extends JobMojo {

    @Override
    void perform(Invocation invocation) throws MojoFailureException, IOException, InterruptedException {
        conclude(new Doctor(built(invocation, DebugPlan.Scope.ALL), invocation.terminal()).examine());
    }
}
