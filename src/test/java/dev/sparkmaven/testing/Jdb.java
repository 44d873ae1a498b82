package dev.sparkmaven.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The JDK's command-line debugger. */
public final class Jdb extends ConsoleProcess {
    private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    private Jdb(List<String> prefix, Path jdk, String connector) {
        super(Stream.concat(
                        prefix.stream(),
                        Stream.of(
                                jdk.resolve("bin/jdb").toString(),
                                "-J-Xmx128m",
                                "-J-XX:TieredStopAtLevel=1",
                                "-J-XX:+UseSerialGC",
                                "-J-Duser.language=en",
                                "-connect",
                                connector))
                .toList());
    }

    public static Jdb attach(int port) {
        return attach(THIS_JDK, port);
    }

    public static Jdb attach(Path jdk, int port) {
        return new Jdb(List.of(), jdk, "com.sun.jdi.SocketAttach:hostname=127.0.0.1,port=" + port);
    }

    /** Runs jdb through another command, such as one that enters a network namespace. */
    public static Jdb attach(List<String> prefix, int port) {
        return new Jdb(prefix, THIS_JDK, "com.sun.jdi.SocketAttach:hostname=127.0.0.1,port=" + port);
    }

    public static Jdb listen(int port) {
        return new Jdb(List.of(), THIS_JDK, "com.sun.jdi.SocketListen:localAddress=127.0.0.1,port=" + port);
    }

    /** Waits until jdb has taken in the start of a suspended JVM. Commands typed earlier race with that. */
    public Jdb awaitStart() {
        await("(?s)VM Started:.*main\\[1\\] ");
        return this;
    }

    /** Sets a breakpoint, at once or for when the class is loaded. */
    public void stopAt(String className, int line) {
        ask("stop at " + className + ":" + line, "(Deferring|Set) breakpoint");
    }

    /** Waits for a breakpoint and the prompt after it, and returns the name of the thread. */
    public String awaitBreakpoint() {
        String thread = await("(?s)Breakpoint hit:.*?\"thread=([^\"]*)\"").group(1);
        await(Pattern.quote(thread + "[1] "));
        return thread;
    }

    /** The value of an expression as jdb prints it. */
    public String print(String expression) {
        return ask("print " + expression, Pattern.quote(expression) + " = (.*)\\R")
                .group(1);
    }
}
