package dev.sparkmaven.host.ssh;

import dev.sparkmaven.host.ChildProcess;
import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Host;
import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Platform;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.host.Waiting;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An edge node, of which only the SSH port needs to be reachable. */
public final class SshHost implements Host {

    private static final Pattern ALLOCATED_PORT = Pattern.compile("Allocated port (\\d+)");

    private final String name;
    private final SshConnection connection;
    private final RemoteStore store;
    private final List<ChildProcess> commands = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService heart = Executors.newSingleThreadScheduledExecutor();

    private SshHost(String name, SshConnection connection, Consumer<String> progress) {
        this.name = name;
        this.connection = connection;
        this.store = new RemoteStore(connection, name, progress);
        long beat = RemoteScript.HEARTBEAT.toMillis();
        heart.scheduleWithFixedDelay(
                () -> commands.removeIf(command -> !command.tell("")), beat, beat, TimeUnit.MILLISECONDS);
    }

    public static SshHost connect(SshTarget target, Consumer<String> progress)
            throws IOException, InterruptedException {
        return new SshHost(target.toString(), SshConnection.open(target), progress);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Running start(Command command, Lines output) throws IOException {
        return start(List.of(), command, new RemoteScript.AfterLogin(output));
    }

    private Running start(List<String> flags, Command command, RemoteScript.AfterLogin output) throws IOException {
        ChildProcess ssh = connection.start(flags, RemoteScript.READER, output, true);
        ssh.tell(RemoteScript.of(command, store.removal()));
        commands.add(ssh);
        return new RemoteCommand(ssh, ssh.exit().thenApply(output::ended));
    }

    private record RemoteCommand(ChildProcess ssh, CompletableFuture<Integer> exit) implements Running {
        @Override
        public void close() {
            ssh.close();
        }
    }

    @Override
    public List<String> stage(List<Path> files) throws IOException, InterruptedException {
        return store.stage(files);
    }

    @Override
    public List<String> locate(List<Path> files) throws IOException, InterruptedException {
        return store.locate(files);
    }

    @Override
    public Optional<String> storePrivately(String text) throws IOException, InterruptedException {
        return Optional.of(store.storePrivately(text));
    }

    @Override
    public int tunnelToHere(int port) throws IOException, InterruptedException {
        String said = tunnel("-R", "127.0.0.1:0:127.0.0.1:" + port);
        Matcher allocated = ALLOCATED_PORT.matcher(said);
        if (!allocated.find()) {
            throw new IOException("ssh did not tell which port it opened on " + name + ": " + said);
        }
        return Integer.parseInt(allocated.group(1));
    }

    @Override
    public URI forward(URI address) throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, Platform.loopback())) {
            port = free.getLocalPort();
        }
        tunnel(
                "-L",
                "127.0.0.1:" + port + ":" + address.getHost() + ":"
                        + (address.getPort() < 0 ? address.toURL().getDefaultPort() : address.getPort()));
        return URI.create(address.getScheme() + "://127.0.0.1:" + port + address.getRawPath());
    }

    /** Opens a forward, which lasts as long as the idle command that comes with it. Returns what ssh said. */
    private String tunnel(String direction, String route) throws IOException, InterruptedException {
        CompletableFuture<String> open = new CompletableFuture<>();
        RemoteScript.AfterLogin output = new RemoteScript.AfterLogin((standardError, line) -> {
            if (standardError && line.equals("open")) {
                open.complete(line);
            }
        });
        Running idle = start(
                List.of("-o", "LogLevel=VERBOSE", direction, route),
                Command.of("sh", "-c", "echo open >&2; exec sleep 2147483647"),
                output);
        Waiting.forAny(Duration.ofMinutes(1), open, idle.exit());
        String said = String.join("\n", output.loginErrors());
        if (!open.isDone()) {
            throw new IOException(
                    name + " refused a tunnel. Its sshd needs AllowTcpForwarding yes, which is the default.\n" + said);
        }
        return said;
    }

    @Override
    public boolean lostConnection(int exitCode) {
        return exitCode == SshConnection.SSH_FAILED && connection.isLost();
    }

    @Override
    public void close() {
        commands.forEach(ChildProcess::close);
        heart.shutdownNow();
        try (connection) {
            store.removePrivateFiles();
        } catch (IOException e) {
            // The connection is gone, and then the host removes the private files by itself.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
