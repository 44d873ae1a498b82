package dev.sparkmaven.maven;

import static java.util.stream.Collectors.joining;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.ide.IdeSetup;
import dev.sparkmaven.job.Secrets;
import dev.sparkmaven.job.SetupException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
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
        List<String> arguments = new ArrayList<>(List.of(invocation.goalCall("debug")));
        profiles.forEach(id -> arguments.add("-P" + id));
        if (!invocation.project().getBasedir().equals(new File(session.getExecutionRootDirectory()))) {
            arguments.addAll(List.of("-pl", ":" + module, "-am"));
        }
        for (String key : new TreeSet<>(session.getUserProperties().stringPropertyNames())) {
            String value = session.getUserProperties().getProperty(key);
            List<String> words = Stream.concat(Stream.of(key + "=" + value), Stream.of(value.split("\\s+", -1)))
                    .toList();
            if (!key.startsWith(Names.PREFIX)) {
                continue;
            }
            if (Secrets.find(Map.of(), words, List.of()).mask(words).equals(words)) {
                arguments.add("-D" + key + "=" + value);
            } else {
                getLog().warn("-D" + key + " holds a secret and is left out, since these files are often committed.");
            }
        }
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
