package dev.sparkmaven.host.ssh;

import dev.sparkmaven.host.ChildProcess;
import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.LocalHost;
import dev.sparkmaven.host.Platform;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.host.Supervisor;
import dev.sparkmaven.host.Transcript;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;
import org.jspecify.annotations.Nullable;

/** One login to a host, which all commands share where OpenSSH can do that. */
final class SshConnection implements AutoCloseable {

    /** The exit code with which ssh reports its own failures. */
    static final int SSH_FAILED = 255;

    /** The user's own options come first and win. */
    private static final List<String> DEFAULTS = List.of(
            "StrictHostKeyChecking=yes",
            "ConnectTimeout=20",
            "ServerAliveInterval=10",
            "ServerAliveCountMax=6",
            "RequestTTY=no",
            "RemoteCommand=none");

    private final SshTarget target;
    private final Path directory;
    private final Map<String, String> environment = new HashMap<>();
    private @Nullable Running master;

    private SshConnection(SshTarget target) throws IOException {
        this.target = target;
        // A socket's path may have only some 100 characters, which a Mac's own temporary folder nearly uses up.
        this.directory = Platform.WINDOWS
                ? Files.createTempDirectory("spark-ssh-")
                : Files.createTempDirectory(Path.of("/tmp"), "spark-ssh-");
    }

    static SshConnection open(SshTarget target) throws IOException, InterruptedException {
        if (Platform.onPath(Platform.WINDOWS ? "ssh.exe" : "ssh").isEmpty()) {
            throw new SetupException(
                    "<sshHost> needs the OpenSSH client, and there is no ssh on the PATH. Install it.");
        }
        SshConnection connection = new SshConnection(target);
        try {
            connection.logIn();
            return connection;
        } catch (IOException | InterruptedException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    private void logIn() throws IOException, InterruptedException {
        Transcript transcript = new Transcript();
        if (Platform.WINDOWS) {
            if (!target.secrets().isEmpty()) {
                throw new SetupException(
                        "On Windows <sshServerId> cannot supply a password or passphrase. Add the key to ssh-agent.");
            }
            if (!transcript
                    .of(start(List.of(), "true", transcript, false), Duration.ofMinutes(2))
                    .succeeded()) {
                throw refusal(transcript.errors());
            }
            return;
        }
        Transcript configuration = new LocalHost(directory).run(Command.of(ssh(List.of("-G")), Map.of()));
        if (!target.interactive() || !target.secrets().isEmpty()) {
            environment.putAll(AskPass.install(directory, target, promptedHostName(configuration)));
        }
        List<String> flags = new ArrayList<>(
                List.of("-N", "-o", "ControlMaster=yes", "-o", "ControlPersist=no", "-o", "ClearAllForwardings=yes"));
        if (configuration.tagged("forkafterauthentication").contains("yes")) {
            flags.addAll(List.of("-o", "ForkAfterAuthentication=no"));
        }
        // The master stays on the terminal, where it may have to ask for a second factor.
        List<String> words = ssh(flags);
        Running started = Supervisor.start(Command.of(words, environment), directory, transcript, List.of(directory));
        master = started;
        while (!Files.exists(socket())) {
            if (started.endsWithin(Duration.ofMillis(10))) {
                throw refusal(transcript.errors());
            }
        }
    }

    private String promptedHostName(Transcript configuration) {
        return Stream.of("hostkeyalias", "hostname")
                .flatMap(key -> configuration.tagged(key).stream())
                .findFirst()
                .orElseThrow(() -> refusal(configuration.errors()));
    }

    private SetupException refusal(String errors) {
        String advice = "Check <sshHost> and <sshOptions>, and that plain ssh gets there.";
        if (errors.contains("IDENTIFICATION HAS CHANGED")) {
            advice = "The host's key has changed. Ask its administrator why; if that is in order, remove the old"
                    + " key as shown above and connect once with ssh.";
        } else if (errors.contains("Host key verification failed")) {
            advice = "The host's key is unknown. Connect once with ssh, and accept the key after checking its"
                    + " fingerprint.";
        } else if (errors.contains("Permission denied")) {
            advice = "Add your key to ssh-agent, or name a <server> of settings.xml with the password or key in"
                    + " <sshServerId>.";
        }
        return new SetupException("SSH cannot log in to " + target + ":\n" + errors.indent(2) + advice);
    }

    /**
     * Starts a command line in the user's shell on the host. If the shared connection has broken, this logs in anew.
     */
    ChildProcess start(List<String> flags, String commandLine, Lines output, boolean supervised) throws IOException {
        List<String> own = new ArrayList<>(List.of("-o", "ControlMaster=no", "-o", "ExitOnForwardFailure=yes"));
        // Forwards of the user's configuration have nothing to do with the job, and may be in use.
        if (flags.isEmpty()) {
            own.addAll(List.of("-o", "ClearAllForwardings=yes"));
        } else if (!Platform.WINDOWS) {
            // That option would clear ours too. The shared connection needs no configuration, and no other is to be
            // made.
            own.addAll(List.of("-F", "/dev/null", "-o", "ProxyCommand=false"));
        }
        own.addAll(flags);
        if (environment.isEmpty()) {
            own.addAll(List.of("-o", "BatchMode=yes"));
        }
        List<String> words = ssh(own);
        words.add(commandLine);
        return ChildProcess.start(Command.of(Platform.detached(words), environment), directory, output, supervised);
    }

    private List<String> ssh(List<String> flags) {
        List<String> words = new ArrayList<>(List.of("ssh"));
        words.addAll(flags);
        if (!Platform.WINDOWS) {
            words.addAll(List.of("-S", socket().toString()));
        }
        Stream.concat(target.options().stream(), DEFAULTS.stream())
                .forEach(option -> words.addAll(List.of("-o", option)));
        words.addAll(List.of("--", target.destination()));
        return words;
    }

    private Path socket() {
        return directory.resolve("control");
    }

    /** Whether the shared connection has ended. Without one, ssh's exit code is all there is to go by. */
    boolean isLost() {
        try {
            return master == null || master.endsWithin(Duration.ofSeconds(1));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    @Override
    public void close() throws IOException {
        if (master != null) {
            master.close();
        }
        FileUtils.deleteDirectory(directory.toFile());
    }
}
