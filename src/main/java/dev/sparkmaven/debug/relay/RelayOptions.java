package dev.sparkmaven.debug.relay;

import java.net.InetAddress;
import java.net.InetSocketAddress;

/**
 * How a relay behaves.
 *
 * @param memberInterface where the job's JVMs dial; the port is a free one
 * @param token the value of {@link #TOKEN_PROPERTY} that a JVM must have to be admitted
 * @param debugger where the relay listens for the debugger (port 0 picks a free one), or where it dials
 * @param dialDebugger whether the debugger is the one that listens
 * @param suspend whether JVMs wait for the first debugger before they run
 * @param oneJvm whether only one JVM will join, so that its packets need no rewriting
 */
public record RelayOptions(
        InetAddress memberInterface,
        String token,
        InetSocketAddress debugger,
        boolean dialDebugger,
        boolean suspend,
        boolean oneJvm,
        Admission admission) {

    /** Spark refuses {@code -Dspark.*} among executor options, and redacts names that hold "token". */
    public static final String TOKEN_PROPERTY = "debug.relay.token";

    /** Chooses among the JVMs that have the token. The others run on undebugged. */
    @FunctionalInterface
    public interface Admission {
        boolean admits(MemberName candidate, int executorsAlive);
    }
}
