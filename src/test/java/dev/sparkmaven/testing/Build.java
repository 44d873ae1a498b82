package dev.sparkmaven.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A running or finished call of Maven. */
public final class Build extends Spawned {

    private final Path directory;

    Build(ProcessBuilder builder) {
        super(builder);
        directory = builder.directory().toPath();
    }

    public Build succeeds() {
        assertThat(exitCode()).as(output()).isZero();
        return this;
    }

    public Build fails() {
        assertThat(exitCode()).as(output()).isNotZero();
        return this;
    }

    public Build says(String... texts) {
        assertThat(output()).contains(texts);
        return this;
    }

    public Build neverSays(String... texts) {
        assertThat(output()).doesNotContain(texts);
        return this;
    }

    /** What the job {@code Report} printed. */
    public Map<String, String> facts() {
        return Pattern.compile("(?m)^fact (.+) = (\\S*)$")
                .matcher(output())
                .results()
                .collect(Collectors.toMap(
                        fact -> fact.group(1),
                        fact -> new String(Base64.getDecoder().decode(fact.group(2)), UTF_8),
                        (first, again) -> again));
    }

    public Build gotArguments(List<String> arguments) {
        assertThat(facts())
                .as(output())
                .containsEntry("arguments", arguments.size() + ":" + String.join("\0", arguments));
        return this;
    }

    public String file(String name) {
        try {
            return Files.readString(directory.resolve("target/spark").resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A field of {@code result.json}, as text. */
    public String result(String field) {
        JsonElement value =
                JsonParser.parseString(file("result.json")).getAsJsonObject().get(field);
        return value.isJsonNull() ? null : value.getAsString();
    }

    public Build endsAs(String state) {
        exitCode();
        assertThat(result("state")).as(output()).isEqualTo(state);
        return this;
    }

    public int debugPort() {
        return Integer.parseInt(
                await("^Listening for transport dt_socket at address: (\\d+)$").group(1));
    }

    /** Signals Maven's whole process group, as a terminal does. */
    public Build pressCtrlC() {
        return endedBy(() -> run("perl", "-e", "kill 'INT', -" + handle().pid()));
    }

    /** Does something that ends Maven, and checks that all the processes that it had end too. */
    public Build endedBy(Runnable ending) {
        List<ProcessHandle> family = handle().descendants().toList();

        ending.run();
        fails();
        until("the end of " + family, () -> family.stream().noneMatch(Spawned::runs));
        return this;
    }

    public List<String> commandLines() {
        return handle().descendants()
                .flatMap(process -> process.info().arguments().stream())
                .map(words -> String.join(" ", words))
                .toList();
    }
}
