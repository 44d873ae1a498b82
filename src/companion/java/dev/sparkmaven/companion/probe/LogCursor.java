package dev.sparkmaven.companion.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.companion.Wire;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** How far one of the driver's logs has been read. Turns the bytes that follow into reported lines. */
final class LogCursor {

    private static final int LONGEST_LINE = 1 << 20;

    private final Wire.Kind stream;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private long offset;

    private LogCursor(Wire.Kind stream) {
        this.stream = stream;
    }

    static List<LogCursor> stderrAndStdout() {
        return Arrays.asList(new LogCursor(Wire.Kind.STDERR), new LogCursor(Wire.Kind.STDOUT));
    }

    String fileName() {
        return stream.name().toLowerCase(Locale.ROOT);
    }

    long offset() {
        return offset;
    }

    /** Reads a part of the log that starts at {@code start}, at or before the cursor, and ends by {@code end}. */
    void read(InputStream log, long start, long end) throws IOException {
        int next;
        for (long position = start; position < end && (next = log.read()) >= 0; position++) {
            if (position < offset) {
                continue;
            }
            offset++;
            if (next != '\n') {
                line.write(next);
            }
            if (next == '\n' || line.size() >= LONGEST_LINE) {
                sendLine();
            }
        }
    }

    /** Reports a last line that has no line break. */
    void finish() {
        if (line.size() > 0) {
            sendLine();
        }
    }

    private void sendLine() {
        Wire.send(stream, new String(line.toByteArray(), UTF_8));
        line.reset();
    }
}
