package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Runs the job with its driver and its executors in one debugger session. */
@Mojo(name = "debug", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class DebugMojo extends DebugParametersMojo {

    @Override
    DebugPlan.Scope debugged() {
        return DebugPlan.Scope.ALL;
    }
}
