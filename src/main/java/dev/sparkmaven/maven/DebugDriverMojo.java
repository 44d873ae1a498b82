package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import org.apache.maven.plugins.annotations.Mojo;

/** Runs the job with its driver under the debugger. */
@Mojo(name = "debug-driver", threadSafe = true)
public final class DebugDriverMojo extends DebugParametersMojo {

    @Override
    DebugPlan.Scope debugged() {
        return DebugPlan.Scope.DRIVER;
    }
}
