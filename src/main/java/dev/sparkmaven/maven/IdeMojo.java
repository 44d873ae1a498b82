package dev.sparkmaven.maven;

import static java.util.stream.Collectors.joining;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.ide.IdeSetup;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Writes debugger configurations for IntelliJ IDEA, VS Code and Eclipse that match the active profile's debug mode and
 * port. Your own entries and comments in VS Code's files stay.
 */
@Mojo(name = "ide", threadSafe = true)
public final class IdeMojo extends SparkMojo {

    private static final Set<String> CARRIED_OVER =
            Set.of("mainClass", "master", "deployMode", "debugMode", "debugHost", "debugPort");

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
        List<String> arguments = new ArrayList<>(List.of(invocation.goalCall("debug")));
        profiles.forEach(id -> arguments.add("-P" + id));
        if (session.getProjects().size() > 1) {
            arguments.addAll(List.of("-pl", ":" + module, "-am"));
        }
        // Other options may hold secrets, and these files are often committed.
        CARRIED_OVER.stream()
                .sorted()
                .map(name -> Names.PREFIX + name)
                .filter(session.getUserProperties()::containsKey)
                .forEach(key -> arguments.add(
                        "-D" + key + "=" + session.getUserProperties().getProperty(key)));
        String name =
                Stream.concat(Stream.of("Spark", module), profiles.stream()).collect(joining(" "));
        // Modules of a parallel build share VS Code's files.
        synchronized (IdeMojo.class) {
            new IdeSetup(name, module, arguments, plan)
                    .writeUnder(Path.of(session.getExecutionRootDirectory()))
                    .forEach(file -> getLog().info("Wrote " + file));
        }
    }
}
