package dev.sparkmaven.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The full log of a run: all that the job and the plugin said, whatever the log level. */
public final class LogFile implements EventReader, AutoCloseable {

    public static final String NAME = "job.log";

    /** A print stream, so that a full disk costs the log and not the job. */
    private final PrintStream file;

    private final StringBuilder pending = new StringBuilder();

    public LogFile(Path directory) throws IOException {
        Path path = Files.createDirectories(directory).resolve(NAME);
        // A new file, since a page may still be reading the last run's.
        Files.deleteIfExists(path);
        file = new PrintStream(Files.newOutputStream(path));
    }

    @Override
    public void read(Event event) {
        if (event instanceof Event.Output output) {
            pending.append(output.labelled()).append('\n');
        } else if (event instanceof Event.Message message) {
            append(message.warning() ? "[WARNING] " : "[INFO] ", message.text());
        } else if (event instanceof Event.Finished finished
                && finished.outcome().cause() != null) {
            append("[ERROR] ", finished.outcome().cause());
            flush();
        }
    }

    private void append(String level, String text) {
        text.lines().forEach(line -> pending.append(level).append(line).append('\n'));
    }

    @Override
    public void flush() {
        file.writeBytes(pending.toString().getBytes(UTF_8));
        pending.setLength(0);
    }

    @Override
    public void close() {
        file.close();
    }
}
