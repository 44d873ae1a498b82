package dev.sparkmaven.testing;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awaitility.core.ConditionTimeoutException;

/** A child process that a test talks to line by line. */
public class ConsoleProcess implements AutoCloseable {
    private final Process process;
    private final StringBuffer output = new StringBuffer();
    private final Thread reader = new Thread(this::readOutput, "console-reader");
    private int consumed;

    public ConsoleProcess(List<String> command) {
        try {
            process = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        reader.setDaemon(true);
        reader.start();
    }

    public void send(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException("Output so far:\n" + output, e);
        }
    }

    /** Waits for a match in the output after the previous match, and returns it. */
    public Matcher await(String regex) {
        Matcher matcher = Pattern.compile(regex).matcher("");
        try {
            Patience.await(regex)
                    .until(() -> !reader.isAlive() || matcher.reset(output()).find(consumed));
        } catch (ConditionTimeoutException e) {
            throw new AssertionError("No '" + regex + "' in:\n" + output, e);
        }
        if (!matcher.reset(output()).find(consumed)) {
            throw new AssertionError("The process ended without '" + regex + "':\n" + output);
        }
        consumed = matcher.end();
        return matcher;
    }

    /** Sends a line and waits for the answer. */
    public Matcher ask(String line, String regex) {
        send(line);
        return await(regex);
    }

    public String output() {
        return output.toString();
    }

    public long pid() {
        return process.pid();
    }

    public int awaitExit() {
        Patience.await("the end of process " + pid()).until(() -> !process.isAlive() && !reader.isAlive());
        return process.exitValue();
    }

    /** Kills the process, which gets no chance to say goodbye. */
    @Override
    public void close() {
        process.toHandle().destroyForcibly();
        awaitExit();
    }

    private void readOutput() {
        try (Reader in = new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8)) {
            char[] buffer = new char[4096];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                output.append(buffer, 0, count);
            }
        } catch (IOException e) {
            output.append("\n[").append(e).append(']');
        }
    }
}
