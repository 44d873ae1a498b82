package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Runs the job with its driver under the debugger. */
@Mojo(name = "debug-driver", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class DebugDriverMojo extends DebugParametersMojo {

    @Override
    DebugPlan.Scope debugged() {
        return DebugPlan.Scope.DRIVER;
    }
}
