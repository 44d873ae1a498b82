package dev.sparkmaven.host;

import dev.sparkmaven.job.Durations;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The output and exit code of a short command. */
public final class Transcript implements Lines {

    private final List<String> output = new CopyOnWriteArrayList<>();
    private final List<String> errors = new CopyOnWriteArrayList<>();
    private int exitCode = -1;

    @Override
    public void line(boolean standardError, String text) {
        (standardError ? errors : output).add(text);
    }

    /** Waits for the command that writes into this transcript. */
    public Transcript of(Running command, Duration limit) throws InterruptedException {
        try (command) {
            if (command.endsWithin(limit)) {
                exitCode = command.exit().join();
            } else {
                errors.add("No answer within " + Durations.format(limit) + ".");
            }
        }
        return this;
    }

    public boolean succeeded() {
        return exitCode == 0;
    }

    public int exitCode() {
        return exitCode;
    }

    public List<String> output() {
        return output;
    }

    public String errors() {
        return String.join("\n", errors).strip();
    }

    /** The rest of each output line that starts with this word. */
    public List<String> tagged(String word) {
        return output.stream()
                .filter(line -> line.startsWith(word + " "))
                .map(line -> line.substring(word.length() + 1))
                .toList();
    }
}
