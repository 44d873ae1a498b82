package dev.sparkmaven.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.runtime.Bundled;
import dev.sparkmaven.runtime.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What an IDE needs to know to debug a job.
 *
 * @param name of the configurations, which differs for each module and profile
 * @param module the artifact id, which IDEs take as the project's name
 * @param mavenArguments the call that starts the job under the debugger
 */
public record IdeSetup(String name, String module, List<String> mavenArguments, DebugPlan plan) {

    /** Writes the configurations under the folder that the IDE opens, and returns their files. */
    public List<Path> writeUnder(Path root) throws IOException {
        // Everything is worked out first, so that a file that cannot be read leaves all as it was.
        Map<Path, String> files = new LinkedHashMap<>();
        String fileName = name.replaceAll("[^\\w.-]+", "-");
        files.put(root.resolve(".run/" + fileName + "-start.run.xml"), fill("intellij-start.xml"));
        files.put(root.resolve(".run/" + fileName + "-debugger.run.xml"), fill("intellij-debugger.xml"));
        files.putAll(VsCode.files(this, root.resolve(".vscode")));
        files.put(
                root.resolve(fileName + ".launch"),
                fill(plan.debuggerListens() ? "eclipse-listen.xml" : "eclipse-attach.xml"));
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Path path = Files.exists(file.getKey()) ? file.getKey().toRealPath() : file.getKey();
            Storage.write(path, file.getValue().getBytes(UTF_8));
        }
        return List.copyOf(files.keySet());
    }

    /** A port that is open on every interface is reached through loopback too. */
    String host() {
        return Set.of("*", "0.0.0.0").contains(plan.host()) ? "127.0.0.1" : plan.host();
    }

    private String fill(String template) throws IOException {
        Map<String, String> values = Map.of(
                "name", escape(name),
                "module", escape(module),
                "host", escape(host()),
                "port", String.valueOf(plan.port()),
                "listens", String.valueOf(plan.debuggerListens()),
                "goals",
                        mavenArguments.stream()
                                .map(word -> "<option value=\"" + escape(word) + "\" />")
                                .collect(joining("\n" + " ".repeat(14))));
        return Bundled.template(IdeSetup.class, template, values);
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
