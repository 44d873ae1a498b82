package dev.sparkmaven.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.runtime.Storage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;
import org.apache.maven.execution.MavenSession;

/**
 * Holds back the optimizing compiler of Maven's own JVM. A short build ends before that compiler's work pays, and on a
 * machine with few cores it takes a third of the build's time.
 */
final class JitPause implements AutoCloseable {

    private static final int FEW_CORES = 4;

    /** A method that is passed over stays unoptimized for good, and Scala's compiler may run for minutes. */
    private static final String DIRECTIVES =
            "[{match: [\"scala/*.*\", \"sbt/*.*\", \"dotty/*.*\"], c2: {Enable: true, Exclude: false}},"
                    + " {match: \"*.*\", c2: {Exclude: true}}]";

    private final boolean holding;

    private JitPause(boolean holding) {
        this.holding = holding;
    }

    /** Does nothing in Maven's daemon, whose JVM serves many builds. */
    static JitPause in(MavenSession session) {
        if (Runtime.getRuntime().availableProcessors() > FEW_CORES || MavenVersion.isDaemon(session)) {
            return new JitPause(false);
        }
        try {
            Path directives = Storage.write(Storage.cache().resolve("jit-pause.json"), DIRECTIVES.getBytes(UTF_8));
            // The command's arguments are split at spaces.
            return new JitPause(tell("compilerDirectivesAdd", '"' + directives.toString() + '"'));
        } catch (IOException cacheUnusable) {
            return new JitPause(false);
        }
    }

    @Override
    public void close() {
        if (holding) {
            tell("compilerDirectivesRemove");
        }
    }

    private static boolean tell(String command, String... arguments) {
        try {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            command,
                            arguments.length == 0 ? null : new Object[] {arguments},
                            arguments.length == 0 ? null : new String[] {String[].class.getName()});
            return true;
        } catch (JMException notHotSpot) {
            return false;
        }
    }
}
