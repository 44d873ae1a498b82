package dev.sparkmaven.host.ssh;

import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Supervisor;
import dev.sparkmaven.job.ShellWords;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** The script that runs a command on the host. It travels on standard input, so no process list shows a variable. */
final class RemoteScript {

    /** The login shell sets the environment up, then bash, which Spark needs anyway, reads the script. */
    static final String READER = ShellWords.join(
            List.of("sh", "-c", "case $SHELL in *csh) exec bash -l -s;; esac; exec \"$SHELL\" -l -c 'exec bash -s'"));

    static final Duration HEARTBEAT = Duration.ofSeconds(5);

    /** sshd does not notice a laptop that has vanished. Its silence has to. */
    private static final Duration SILENCE = Duration.ofSeconds(60);

    private static final String BEGIN = "spark-maven-plugin begins";

    private RemoteScript() {}

    static String of(Command command, String removePrivateFiles) {
        // One group, so that bash has read it all before anything else reads the input.
        StringBuilder script = new StringBuilder("{\necho; echo " + BEGIN + "; echo >&2; echo " + BEGIN + " >&2\n");
        if (!command.inheritsEnvironment()) {
            script.append("export -n $(compgen -e)\n");
        }
        command.environment()
                .forEach((name, value) -> script.append("export " + name + "=" + ShellWords.quote(value) + "\n"));
        // Ending the connection's own sshd process closes its tunnels.
        String orphaned = removePrivateFiles + "; [ $heard -le 128 ] || kill $PPID";
        return script + "set -- " + ShellWords.join(command.words()) + "\n"
                + Supervisor.script("-t " + SILENCE.toSeconds(), orphaned) + "}";
    }

    /** Drops what the login scripts print, unless the command never begins and they may tell why. */
    static final class AfterLogin implements Lines {
        private final Lines output;
        private final Set<Boolean> begun = ConcurrentHashMap.newKeySet();
        private final List<String> loginErrors = new CopyOnWriteArrayList<>();

        AfterLogin(Lines output) {
            this.output = output;
        }

        @Override
        public void line(boolean standardError, String text) {
            if (begun.contains(standardError)) {
                output.line(standardError, text);
            } else if (text.equals(BEGIN)) {
                begun.add(standardError);
            } else if (standardError) {
                loginErrors.add(text);
            }
        }

        @Override
        public void idle() {
            output.idle();
        }

        List<String> loginErrors() {
            return loginErrors;
        }

        int ended(int exitCode) {
            if (begun.isEmpty()) {
                loginErrors.forEach(line -> output.line(true, line));
                output.idle();
            }
            // A login script that exits has run nothing, whatever its code.
            return begun.isEmpty() && exitCode == 0 ? SshConnection.SSH_FAILED : exitCode;
        }
    }
}
