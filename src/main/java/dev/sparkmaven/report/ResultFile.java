package dev.sparkmaven.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.runtime.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Keeps {@code result.json} true at every moment, so that a build that is killed leaves no earlier success behind. */
public record ResultFile(Path directory, Consumer<String> warn) implements EventReader {

    public static final String NAME = "result.json";

    @Override
    public void read(Event event) {
        if (event instanceof Event.Started) {
            write(Outcome.running(null));
        } else if (event instanceof Event.Identified identified) {
            write(Outcome.running(identified.id()));
        } else if (event instanceof Event.Finished finished) {
            write(finished.outcome());
        }
    }

    public void write(Outcome outcome) {
        JsonObject json = new JsonObject();
        json.addProperty("state", outcome.state().name());
        json.addProperty("id", outcome.id());
        json.addProperty("exitCode", outcome.exitCode());
        json.addProperty("cause", outcome.cause());
        try {
            Storage.write(directory.resolve(NAME), (json + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            warn.accept("result.json could not be written: " + e);
        }
    }
}
