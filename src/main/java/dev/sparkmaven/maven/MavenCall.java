package dev.sparkmaven.maven;

import dev.sparkmaven.job.Secrets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.jspecify.annotations.Nullable;

/** Maven's arguments for another goal of the same job, fit to be stored in a file. */
final class MavenCall {

    private MavenCall() {}

    static List<String> like(Invocation invocation, String goal, Consumer<String> warn) throws IOException {
        MavenSession session = invocation.session();
        Path root = Path.of(session.getExecutionRootDirectory());
        List<String> arguments = new ArrayList<>(List.of(invocation.goalCall(goal)));
        AskedProfiles.of(session).forEach(id -> arguments.add("-P" + id));
        if (!invocation.project().getBasedir().toPath().equals(root)) {
            arguments.addAll(List.of("-pl", ":" + invocation.project().getArtifactId(), "-am"));
        }
        arguments.addAll(chosenFile("-s", session.getRequest().getUserSettingsFile(), "settings.xml", root));
        arguments.addAll(chosenFile("-t", session.getRequest().getUserToolchainsFile(), "toolchains.xml", root));
        for (String key : new TreeSet<>(session.getUserProperties().stringPropertyNames())) {
            if (!key.startsWith(Names.PREFIX)) {
                continue;
            }
            String value = session.getUserProperties().getProperty(key);
            if (holdsSecret(key, value)) {
                warn.accept("-D" + key + " holds a secret and is left out, since these files are often committed.");
            } else {
                arguments.add("-D" + key + "=" + value);
            }
        }
        return arguments;
    }

    /** The flag and its file, unless that is the one that Maven reads anyway. */
    private static List<String> chosenFile(String flag, @Nullable File file, String usualName, Path root) {
        if (file == null || file.toPath().equals(Path.of(System.getProperty("user.home"), ".m2", usualName))) {
            return List.of();
        }
        Path path = file.toPath().toAbsolutePath().normalize();
        return List.of(flag, (path.startsWith(root) ? root.relativize(path) : path).toString());
    }

    private static boolean holdsSecret(String key, String value) {
        List<String> words = Stream.concat(Stream.of(key + "=" + value), Stream.of(value.split("\\s+", -1)))
                .toList();
        return !Secrets.find(Map.of(), words, List.of()).mask(words).equals(words);
    }
}
