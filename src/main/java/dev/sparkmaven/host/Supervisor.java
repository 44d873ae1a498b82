package dev.sparkmaven.host;

import dev.sparkmaven.job.ShellWords;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The shell script under which commands run. It keeps Ctrl-C from them, so that the plugin decides the order of the
 * clean-up, and ends their whole family when told to or when its input ends, as it does if Maven is killed.
 */
public final class Supervisor {

    static final String STOP = "stop";

    private static final String SCRIPT = """
            trap '' INT
            exec 3<&0
            "$@" </dev/null 3<&- &
            job=$!
            family() { echo "$1"; for child in $(pgrep -P "$1"); do family "$child"; done; }
            alive() { for member in $members; do kill -0 "$member" && return; done; }
            {
              while read -r %1$s order; heard=$?; [ $heard = 0 ] && [ "$order" != %2$s ]; do :; done
              trap '' TERM
              members=$(family $job)
              kill $members
              tenths=0
              while alive && [ $tenths -lt %3$d ]; do sleep 0.1; tenths=$((tenths + 1)); done
              alive && kill -9 $members
              [ $heard = 0 ] || { %4$s; }
            } <&3 >/dev/null 2>&1 &
            watcher=$!
            { wait $job; status=$?; kill $watcher; wait $watcher; } 2>/dev/null
            exit $status
            """;

    private Supervisor() {}

    /**
     * The script, which takes the command as its arguments.
     *
     * @param readOptions for the shell's {@code read}, such as a time limit
     * @param whenOrphaned what else to do if no stop was asked for; {@code $heard} is above 128 after a time limit
     */
    public static String script(String readOptions, String whenOrphaned) {
        return SCRIPT.formatted(readOptions, STOP, ChildProcess.GRACE.toMillis() / 100, whenOrphaned);
    }

    /** Starts a command on this machine under the script, or by itself where there is no shell. */
    public static ChildProcess start(Command command, Path directory, Lines output, List<Path> removedWhenOrphaned)
            throws IOException {
        if (Platform.WINDOWS) {
            return ChildProcess.start(command, directory, output, false);
        }
        String remove = "rm -rf -- "
                + ShellWords.join(
                        removedWhenOrphaned.stream().map(Path::toString).toList());
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", script("", remove), "spark-maven-plugin"));
        words.addAll(command.words());
        return ChildProcess.start(
                new Command(words, command.environment(), command.inheritsEnvironment()), directory, output, true);
    }
}
