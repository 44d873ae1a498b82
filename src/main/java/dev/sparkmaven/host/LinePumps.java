package dev.sparkmaven.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.exec.ExecuteStreamHandler;

/** Passes a process's two output streams on as lines. */
final class LinePumps implements ExecuteStreamHandler {

    /** A longer line is passed on in pieces, so that memory stays bounded. */
    private static final int LONGEST_LINE = 1 << 22;

    /** A process that the job left behind may hold the pipe open for ever. */
    private static final long SILENCE_AFTER_EXIT_MILLIS = 1000;

    private final Lines lines;
    private final List<Pump> pumps = new ArrayList<>();

    LinePumps(Lines lines) {
        this.lines = lines;
    }

    @Override
    public void setProcessInputStream(OutputStream input) {
        // Stays open: its end tells a supervised command that Maven has gone.
    }

    @Override
    public void setProcessOutputStream(InputStream stream) {
        pumps.add(new Pump(stream, false));
    }

    @Override
    public void setProcessErrorStream(InputStream stream) {
        pumps.add(new Pump(stream, true));
    }

    @Override
    public void start() {
        pumps.forEach(Thread::start);
    }

    @Override
    public void stop() {
        try {
            for (Pump pump : pumps) {
                for (long seen = -1; pump.isAlive() && (pump.delivering || pump.reads.get() != seen); ) {
                    seen = pump.reads.get();
                    pump.join(SILENCE_AFTER_EXIT_MILLIS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Pump extends Thread {
        private final Reader reader;
        private final boolean standardError;
        private final StringBuilder line = new StringBuilder();
        private final AtomicLong reads = new AtomicLong();
        private volatile boolean delivering;

        Pump(InputStream stream, boolean standardError) {
            super("spark-output");
            setDaemon(true);
            this.reader = new InputStreamReader(stream, UTF_8);
            this.standardError = standardError;
        }

        @Override
        public void run() {
            char[] buffer = new char[1 << 16];
            try {
                for (int count; (count = reader.read(buffer)) >= 0; reads.incrementAndGet()) {
                    delivering = true;
                    split(buffer, count);
                    lines.idle();
                    delivering = false;
                    if (count < buffer.length / 4) {
                        // Lets a job that prints line by line fill the pipe, instead of waking this thread for each.
                        LockSupport.parkNanos(1_000_000);
                    }
                }
            } catch (IOException closed) {
                // The process has ended, and what it printed has been read.
            }
            if (!line.isEmpty()) {
                endLine();
                lines.idle();
            }
        }

        private void split(char[] buffer, int count) {
            int start = 0;
            for (int i = 0; i < count; i++) {
                if (buffer[i] == '\n') {
                    line.append(buffer, start, i - start);
                    start = i + 1;
                    endLine();
                }
            }
            line.append(buffer, start, count - start);
            if (line.length() > LONGEST_LINE) {
                endLine();
            }
        }

        private void endLine() {
            int end = !line.isEmpty() && line.charAt(line.length() - 1) == '\r' ? line.length() - 1 : line.length();
            lines.line(standardError, line.substring(0, end));
            line.setLength(0);
        }
    }
}
