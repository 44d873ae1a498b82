package dev.sparkmaven.debug.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.Jdb;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A relay with plain JVMs as members. It ends whatever a test has started, and fails it on unexpected warnings. */
final class Cluster implements AfterEachCallback {
    static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    static final String TOKEN = "s3cret";

    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private final RecordingListener listener = new RecordingListener();
    private Relay relay;

    /** The two ways in which a relay shows its members. */
    enum Mode {
        ONE_JVM,
        MANY_JVMS
    }

    Relay open() throws IOException {
        return open(Mode.MANY_JVMS);
    }

    Relay open(Mode mode) throws IOException {
        return open(options(mode, 0, false, true, (candidate, executors) -> true));
    }

    Relay open(RelayOptions options) throws IOException {
        relay = own(Relay.open(options, listener));
        return relay;
    }

    static RelayOptions options(Mode mode, int port, boolean dial, boolean suspend, RelayOptions.Admission admission) {
        return new RelayOptions(
                LOOPBACK, TOKEN, new InetSocketAddress(LOOPBACK, port), dial, suspend, mode == Mode.ONE_JVM, admission);
    }

    RecordingListener listener() {
        return listener;
    }

    Debuggee.Launch launch(String executorId) {
        return new Debuggee.Launch(executorId, relay.memberPort(), TOKEN, Debuggee.THIS_JDK, Program.ORIGINAL);
    }

    Debuggee start(Debuggee.Launch launch) {
        return own(new Debuggee(launch));
    }

    Debuggee join(Debuggee.Launch launch) {
        Debuggee member = start(launch);
        listener.await("joined " + member.label());
        return member;
    }

    Debuggee driver() {
        return join(launch(""));
    }

    Debuggee executor(int id) {
        return join(launch(String.valueOf(id)));
    }

    /** Starts executors 1 to {@code count} at once. */
    List<Debuggee> executors(int count) {
        List<Debuggee> members = IntStream.rangeClosed(1, count)
                .mapToObj(id -> start(launch(String.valueOf(id))))
                .toList();
        members.forEach(member -> listener.await("joined " + member.label()));
        return members;
    }

    void kill(Debuggee member) {
        member.close();
        started.remove(member);
        listener.await("left " + member.label());
    }

    JdiSession attach() throws Exception {
        return attach(JdiClient.JDK);
    }

    JdiSession attach(JdiClient client) throws Exception {
        return own(JdiSession.attach(client, relay.debuggerPort()));
    }

    /** Attaches, sets a breakpoint that suspends its thread at a marked line of the task, and starts the members. */
    JdiSession debug(JdiClient client, String mark) throws Exception {
        JdiSession session = attach(client);
        session.breakAt(Program.TASK, Program.line(mark));
        session.start();
        return session;
    }

    Jdb jdb() {
        return own(Jdb.attach(relay.debuggerPort()));
    }

    /** Lets a member run into the next stop, which must be its own. */
    static JdiStop stop(JdiSession session, Debuggee member, int input) throws Exception {
        member.work(input);
        JdiStop stop = session.awaitStop();
        assertThat(JdiStop.text(stop.type().getValue(stop.type().fieldByName("owner"))))
                .isEqualTo(member.label());
        return stop;
    }

    <T extends AutoCloseable> T own(T resource) {
        started.push(resource);
        return resource;
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        if (relay != null) {
            relay.close();
        }
        while (!started.isEmpty()) {
            started.pop().close();
        }
        assertThat(listener.takeWarnings()).isEmpty();
    }
}
