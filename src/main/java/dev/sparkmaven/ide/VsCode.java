package dev.sparkmaven.ide;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A launch configuration, and the task with which it starts the job, so that F5 does it all. */
final class VsCode {

    private static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private VsCode() {}

    static Map<Path, String> files(IdeSetup setup, Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(setup.mavenArguments());
        if (setup.plan().debuggerListens()) {
            // VS Code's Java debugger cannot listen.
            arguments.add("-Dspark.debugMode=attach");
        }
        Map<String, Object> launch = object(
                "type",
                "java",
                "name",
                setup.name(),
                "request",
                "attach",
                "hostName",
                setup.host(),
                "port",
                setup.plan().port(),
                "projectName",
                setup.module(),
                "preLaunchTask",
                setup.name());
        // VS Code starts the debugger when a background task prints the end pattern. It insists on a problem pattern
        // too.
        Map<String, Object> task = object(
                "label",
                setup.name(),
                "type",
                "shell",
                "command",
                "mvn",
                "args",
                arguments.stream()
                        .map(word -> object("value", word, "quoting", "strong"))
                        .toList(),
                "isBackground",
                true,
                "problemMatcher",
                object(
                        "pattern",
                        object("regexp", "^\\b$"),
                        "background",
                        object(
                                "activeOnStart",
                                true,
                                "beginsPattern",
                                "Scanning for projects",
                                "endsPattern",
                                "Listening for transport dt_socket")));
        Map<Path, String> files = new LinkedHashMap<>();
        put(files, folder.resolve("launch.json"), "0.2.0", "configurations", "name", launch);
        put(files, folder.resolve("tasks.json"), "2.0.0", "tasks", "label", task);
        return files;
    }

    private static void put(
            Map<Path, String> files,
            Path file,
            String version,
            String list,
            String nameField,
            Map<String, Object> entry)
            throws IOException {
        try {
            String text = Files.exists(file) ? Files.readString(file) : "";
            files.put(
                    file,
                    JsonList.put(
                            text.isBlank()
                                    ? "{\n  \"version\": \"" + version + "\",\n  \"" + list + "\": []\n}\n"
                                    : text,
                            list,
                            nameField,
                            String.valueOf(entry.get(nameField)),
                            JSON.toJson(entry)));
        } catch (CharacterCodingException e) {
            throw new SetupException(file + " is not UTF-8 text. Save it as UTF-8. No file was changed.", e);
        } catch (SetupException e) {
            throw new SetupException(
                    file + " cannot be read: " + e.getMessage() + ". Correct it. No file was changed.", e);
        }
    }

    private static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put(namesAndValues[i].toString(), namesAndValues[i + 1]);
        }
        return object;
    }
}
