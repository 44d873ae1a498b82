package dev.sparkmaven.debug.relay;

import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.net.Acceptor;
import dev.sparkmaven.debug.relay.net.Connection;
import dev.sparkmaven.debug.relay.net.Dialer;
import dev.sparkmaven.debug.relay.net.EventLoop;
import dev.sparkmaven.debug.relay.net.Promise;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A port that a job's JVMs dial, and a second one on which a debugger sees them all as one JVM. */
public final class Relay implements AutoCloseable {
    private final EventLoop loop;
    private final Switchboard switchboard;
    private final int memberPort;
    private final int debuggerPort;

    private Relay(EventLoop loop, RelayOptions options, RelayListener listener) throws IOException {
        this.loop = loop;
        Membership membership = new Membership(loop, options, listener);
        this.switchboard = new Switchboard(options, listener, membership);
        InetSocketAddress anyPort = new InetSocketAddress(options.memberInterface(), 0);
        this.memberPort = new Acceptor(loop, anyPort, connection -> membership.vet(connection, switchboard)).port();
        this.debuggerPort = options.dialDebugger()
                ? options.debugger().getPort()
                : new Acceptor(loop, options.debugger(), this::awaitHandshake).port();
        Dialer dialer = new Dialer(loop, options.debugger(), switchboard::offer);
        switchboard.inviteWith(() -> {
            listener.awaitingDebugger(debuggerPort);
            if (options.dialDebugger()) {
                dialer.dialSoon();
            }
        });
    }

    /**
     * Binds both ports, or only the members' if the debugger is the one that listens.
     *
     * @throws java.net.BindException if the debugger's port is taken
     */
    public static Relay open(RelayOptions options, RelayListener listener) throws IOException {
        if (options.debugger().isUnresolved()) {
            throw new UnknownHostException(options.debugger().getHostString());
        }
        EventLoop loop = new EventLoop(bug -> listener.warning(describe(bug)));
        try {
            Relay relay = new Relay(loop, options, listener);
            loop.start();
            return relay;
        } catch (IOException | RuntimeException e) {
            loop.stop(() -> {});
            throw e;
        }
    }

    public int memberPort() {
        return memberPort;
    }

    /** The port that the relay listens on, or dials. */
    public int debuggerPort() {
        return debuggerPort;
    }

    /** Tells the debugger that its JVM has ended. Members resume by themselves when their connections close. */
    @Override
    public void close() {
        loop.stop(switchboard::sayGoodbye);
    }

    private Promise<Struct> awaitHandshake(Connection connection) {
        return connection.greeted().map(handshake -> {
            switchboard.offer(connection);
            return handshake;
        });
    }

    private static String describe(RuntimeException bug) {
        return Stream.of(bug.getStackTrace())
                .limit(8)
                .map(frame -> "\n    at " + frame)
                .collect(Collectors.joining("", "The debug relay met an internal error: " + bug, ""));
    }
}
