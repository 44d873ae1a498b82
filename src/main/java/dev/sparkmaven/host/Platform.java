package dev.sparkmaven.host;

import java.io.File;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.codehaus.plexus.util.Os;

/** What differs between the operating systems that Maven runs on. */
public final class Platform {

    public static final boolean WINDOWS = Os.isFamily(Os.FAMILY_WINDOWS);

    private Platform() {}

    /** Whether Maven's input and output are a terminal. From Java 22 there is a console even where they are not. */
    @SuppressWarnings("SystemConsoleNull")
    public static boolean hasTerminal() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /** By reflection, since the JDK's only way is a class whose use draws a warning that cannot be suppressed. */
    public static void ignoreSignal(String name) {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance(name),
                            handler.getField("SIG_IGN").get(null));
        } catch (ReflectiveOperationException noSuchSignal) {
            // As on Windows.
        }
    }

    /** 127.0.0.1, even where the JVM prefers IPv6, since that is the address that users and tunnels are told. */
    public static InetAddress loopback() throws UnknownHostException {
        return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    }

    public static Optional<Path> onPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .filter(directory -> !directory.isEmpty())
                .map(directory -> new File(directory, program))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** Puts a command out of reach of the terminal's Ctrl-C. A Mac has Perl and no setsid. */
    public static List<String> detached(List<String> words) {
        List<String> tool = onPath("setsid")
                .map(setsid -> List.of(setsid.toString()))
                .or(() -> onPath("perl").map(perl -> List.of(perl.toString(), "-e", "setpgrp; exec @ARGV", "--")))
                .orElse(List.of());
        return Stream.concat(tool.stream(), words.stream()).toList();
    }

    /**
     * The word to give the JDK on Windows so that a program receives this one. The JDK only puts quotes around words
     * with spaces, and leaves the quotes and backslashes inside them as they are.
     */
    static String quoteForWindows(String word) {
        if (!word.isEmpty()
                && word.chars().noneMatch(c -> c == '"' || Character.isWhitespace(c) || "*?<>".indexOf(c) >= 0)) {
            return word;
        }
        return '"' + word.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceAll("(\\\\+)\\z", "$1$1") + '"';
    }
}
