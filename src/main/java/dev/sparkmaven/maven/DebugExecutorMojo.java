package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import org.apache.maven.plugins.annotations.Mojo;

/** Runs the job with its executors in one debugger session. With a local master, the driver's JVM is the executor. */
@Mojo(name = "debug-executor", threadSafe = true)
public final class DebugExecutorMojo extends DebugParametersMojo {

    @Override
    DebugPlan.Scope debugged() {
        return DebugPlan.Scope.EXECUTORS;
    }
}
