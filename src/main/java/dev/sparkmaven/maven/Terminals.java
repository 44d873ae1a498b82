package dev.sparkmaven.maven;

import dev.sparkmaven.host.Platform;
import dev.sparkmaven.report.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.logging.Log;

/** What Maven's console is like. */
final class Terminals {

    private Terminals() {}

    static boolean isInteractive(MavenSession session) {
        return session.getRequest().isInteractiveMode() && Platform.hasTerminal();
    }

    static Terminal of(MavenSession session, Log log) {
        boolean redraws = isInteractive(session)
                && session.getRequest().getDegreeOfConcurrency() <= 1
                && log.isInfoEnabled()
                && !System.getenv().getOrDefault("TERM", "dumb").equals("dumb");
        return wrapsStreamsNeedlessly(session)
                ? new Terminal(log::info, log::warn, raw(FileDescriptor.out), raw(FileDescriptor.err), redraws)
                : new Terminal(log::info, log::warn, System.out, System.err, redraws);
    }

    /** Maven 4 turns the standard streams into log lines. Only its daemon and its log file need them to go that way. */
    private static boolean wrapsStreamsNeedlessly(MavenSession session) {
        return MavenVersion.isAtLeast4(session)
                && !MavenVersion.isDaemon(session)
                && !session.getSystemProperties()
                        .getProperty("sun.java.command", "")
                        .matches("(?s).* (-l|--log-file)[ =].*");
    }

    private static PrintStream raw(FileDescriptor stream) {
        return new PrintStream(new FileOutputStream(stream));
    }
}
