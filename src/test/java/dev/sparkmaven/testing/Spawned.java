package dev.sparkmaven.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A process that a test has started. Closing it ends the process and its descendants, by their ids. */
public class Spawned implements AutoCloseable {

    private final Process process;
    private final StringBuffer output = new StringBuffer();
    private final Thread reader;

    public Spawned(ProcessBuilder builder) {
        try {
            process = builder.redirectErrorStream(true).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        reader = new Thread(() -> {
            char[] buffer = new char[1 << 16];
            try (Reader text = process.inputReader(UTF_8)) {
                for (int count; (count = text.read(buffer)) >= 0; ) {
                    output.append(buffer, 0, count);
                }
            } catch (IOException e) {
                output.append("(the output broke off: ").append(e).append(')');
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    public static Spawned start(List<String> command, Map<String, String> environment, Path directory) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
        builder.environment().putAll(environment);
        return new Spawned(builder);
    }

    /** Runs a command that must succeed, and returns its output. */
    public static String run(String... command) {
        try (Spawned spawned = new Spawned(new ProcessBuilder(command))) {
            assertThat(spawned.exitCode())
                    .as("%s printed:%n%s", List.of(command), spawned.output())
                    .isZero();
            return spawned.output();
        }
    }

    public static void until(String what, Callable<Boolean> condition) {
        Patience.await(what).until(condition);
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String output() {
        return output.toString();
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    public MatchResult await(String regex) {
        return await(regex, 1);
    }

    /** Waits until the output has matched so many times, and returns that match. */
    public MatchResult await(String regex, int times) {
        return await(regex, 0, times);
    }

    /** The same, for the output from an offset on. */
    protected MatchResult await(String regex, int offset, int times) {
        Pattern pattern = Pattern.compile(regex, Pattern.MULTILINE);
        Supplier<Optional<MatchResult>> match = () -> {
            String text = output();
            return pattern.matcher(text)
                    .region(offset, text.length())
                    .results()
                    .skip(times - 1L)
                    .findFirst();
        };
        explained(() -> until(regex, () -> match.get().isPresent() || !reader.isAlive()));
        return match.get()
                .orElseThrow(
                        () -> new AssertionError("The process ended without printing " + regex + ":\n" + output()));
    }

    public void send(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int exitCode() {
        explained(() -> until("the end of the process", () -> !process.isAlive() && !reader.isAlive()));
        return process.exitValue();
    }

    private void explained(Runnable waiting) {
        try {
            waiting.run();
        } catch (RuntimeException e) {
            throw new AssertionError(e.getMessage() + "\nThe output so far:\n" + output(), e);
        }
    }

    /** Whether a process runs. An orphan stays listed after its end where nothing reaps it. */
    public static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    @Override
    public void close() {
        List<ProcessHandle> family =
                Stream.concat(Stream.of(handle()), process.descendants()).toList();
        family.forEach(ProcessHandle::destroyForcibly);
        until("the end of " + family, () -> family.stream().noneMatch(Spawned::runs));
    }
}
