package dev.sparkmaven.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ProcessDestroyer;

/** A process on this machine. The only class that knows commons-exec. */
public final class ChildProcess implements Running {

    /** How long a command has for its own clean-up. One stopped at a breakpoint will not use it. */
    static final Duration GRACE = Duration.ofSeconds(5);

    private final Process process;
    private final CompletableFuture<Integer> exit;
    private final boolean supervised;

    private ChildProcess(Process process, CompletableFuture<Integer> exit, boolean supervised) {
        this.process = process;
        this.exit = exit;
        this.supervised = supervised;
    }

    /**
     * Starts a command.
     *
     * @param supervised whether the command runs a {@link Supervisor} script, here or through SSH
     */
    public static ChildProcess start(Command command, Path directory, Lines output, boolean supervised)
            throws IOException {
        Map<String, String> environment = new HashMap<>(command.inheritsEnvironment() ? System.getenv() : Map.of());
        environment.putAll(command.environment());
        CompletableFuture<Process> started = new CompletableFuture<>();
        DefaultExecutor executor = DefaultExecutor.builder()
                .setWorkingDirectory(directory)
                .setExecuteStreamHandler(new LinePumps(output))
                .get();
        executor.setExitValues(null);
        executor.setProcessDestroyer(new Capture(started));
        CompletableFuture<Integer> exit =
                Waiting.inBackground("process", () -> executor.execute(exactly(command.words()), environment));
        try {
            CompletableFuture.anyOf(started, exit).join();
        } catch (CompletionException e) {
            throw new IOException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        }
        return new ChildProcess(started.join(), exit, supervised);
    }

    /** Starts a process that may outlive Maven, in the folder of its log. It holds none of Maven's streams open. */
    public static void startAndForget(Command command, Path log) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command.words())
                .directory(log.resolveSibling("").toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(command.environment());
        builder.start().getOutputStream().close();
    }

    /** {@code addArgument} trims words or adds quotes to them. */
    private static CommandLine exactly(List<String> words) {
        return new CommandLine(words.get(0)) {
            @Override
            public String[] toStrings() {
                return Stream.concat(
                                Stream.of(words.get(0)),
                                words.stream()
                                        .skip(1)
                                        .map(word -> Platform.WINDOWS ? Platform.quoteForWindows(word) : word))
                        .toArray(String[]::new);
            }
        };
    }

    @Override
    public CompletableFuture<Integer> exit() {
        return exit;
    }

    public OutputStream input() {
        return process.getOutputStream();
    }

    /** Writes a line to the command's input. Returns false if it reads no more. */
    public synchronized boolean tell(String line) {
        try {
            input().write((line + "\n").getBytes(UTF_8));
            input().flush();
            return true;
        } catch (IOException ended) {
            return false;
        }
    }

    @Override
    public void close() {
        if (exit.isDone()) {
            return;
        }
        // Listed first, as orphans cannot be found. Handles leave the pipes open for the last lines.
        List<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        if (!supervised || !tell(Supervisor.STOP)) {
            family.forEach(ProcessHandle::destroy);
        }
        awaitExit(supervised ? GRACE.plusSeconds(3) : GRACE);
        family.forEach(ProcessHandle::destroyForcibly);
        awaitExit(GRACE);
    }

    private void awaitExit(Duration limit) {
        // Not interruptible: this is the clean-up that an interruption asks for.
        exit.copy()
                .completeOnTimeout(-1, limit.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(failure -> -1)
                .join();
    }

    /** The one hook through which commons-exec hands out its process. */
    private record Capture(CompletableFuture<Process> started) implements ProcessDestroyer {
        @Override
        public boolean add(Process process) {
            return started.complete(process);
        }

        @Override
        public boolean remove(Process process) {
            return true;
        }

        @Override
        public int size() {
            return 0;
        }
    }
}
