package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import org.apache.maven.plugins.annotations.Mojo;

/** Runs the job with its driver and its executors in one debugger session. */
@Mojo(name = "debug", threadSafe = true)
public final class DebugMojo extends DebugParametersMojo {

    @Override
    DebugPlan.Scope debugged() {
        return DebugPlan.Scope.ALL;
    }
}
