package dev.sparkmaven.debug.relay.session;

import static dev.sparkmaven.debug.jdwp.Keys.THREAD;

import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import dev.sparkmaven.debug.relay.net.Connection;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.List;

/** The connection to a debugger, for which the relay plays a JVM. */
public final class Debugger {
    private final Connection connection;
    private int lastId;

    public Debugger(Connection connection) {
        this.connection = connection;
    }

    /** Replies to a command with the packet or the error that the promise comes to. */
    public void answer(Packet command, Promise<Packet> reply) {
        reply.when(
                packet -> connection.send(packet.withId(command.id())),
                failure -> connection.send(Packet.error(command.id(), failure.code())));
    }

    /** Replies to a command that returns nothing. */
    public void acknowledge(Packet command) {
        connection.send(Packet.error(command.id(), ErrorCode.NONE));
    }

    public void report(Events events) {
        connection.send(events.toPacket(++lastId));
    }

    public void reportStart(long thread) {
        report(new Events(SuspendPolicy.ALL, List.of(EventKind.VM_START.event(0).with(THREAD, thread))));
    }

    public void reportDeath() {
        report(new Events(SuspendPolicy.NONE, List.of(EventKind.VM_DEATH.event(0))));
    }

    public void disconnect() {
        connection.close();
    }
}
