package dev.sparkmaven.maven;

import static java.util.stream.Collectors.joining;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.ide.IdeSetup;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Writes debugger configurations for IntelliJ IDEA, VS Code and Eclipse that match the active profile's debug mode and
 * port. Your own entries and comments in VS Code's files stay.
 */
@Mojo(name = "ide", threadSafe = true)
public final class IdeMojo extends SparkMojo {

    @Override
    void perform(Invocation invocation) throws IOException {
        invocation.refuseMisspellings();
        DebugPlan plan = invocation.runValues().debugPlan(DebugPlan.Scope.ALL);
        if (plan.port() == 0) {
            throw new SetupException(
                    "<debugPort> is 0, but an IDE's configuration needs a fixed port. Give one, such as 5005.");
        }
        MavenSession session = invocation.session();
        String module = invocation.project().getArtifactId();
        List<String> profiles = AskedProfiles.of(session);
        List<String> arguments = MavenCall.like(invocation, "debug", getLog()::warn);
        String name = Stream.of(Stream.of("Spark", module), invocation.executionId().stream(), profiles.stream())
                .flatMap(words -> words)
                .collect(joining(" "));
        // Modules of a parallel build share VS Code's files.
        synchronized (IdeMojo.class) {
            new IdeSetup(name, module, arguments, plan)
                    .writeUnder(Path.of(session.getExecutionRootDirectory()))
                    .forEach(file -> getLog().info("Wrote " + file));
        }
    }
}
