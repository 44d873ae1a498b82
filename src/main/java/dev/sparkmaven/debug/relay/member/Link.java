package dev.sparkmaven.debug.relay.member;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.net.Connection;
import dev.sparkmaven.debug.relay.net.EventLoop;
import dev.sparkmaven.debug.relay.net.Limits;
import dev.sparkmaven.debug.relay.net.Promise;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The relay's side of a connection to a JVM: it pairs replies with commands and notices silence. */
public final class Link implements Jvm {
    private final EventLoop loop;
    private final Connection connection;
    private final Map<Integer, Promise<Packet>> pending = new LinkedHashMap<>();
    private Consumer<Events> eventReceiver = events -> {};
    private int lastId;
    private boolean stalled;

    public Link(EventLoop loop, Connection connection) {
        this.loop = loop;
        this.connection = connection;
        connection.receiveWith(this::receive);
        connection.closed().whenSettled(this::failPending);
        connection.greet();
    }

    @Override
    public Promise<Struct> ask(Command command, Struct arguments) {
        return exchange(Packet.command(0, command, arguments)).map(reply -> resultOf(command, reply));
    }

    /** Whether the JVM has outlasted the relay's patience and has not been heard since. */
    public boolean isStalled() {
        return stalled;
    }

    /** The same outcome, unless the JVM falls silent first: then it counts as absent. Its work is not cancelled. */
    public <T> Promise<T> patiently(Promise<T> work) {
        Promise<T> outcome = new Promise<>();
        work.when(outcome::complete, outcome::fail);
        if (stalled) {
            outcome.fail(new JdwpException(ErrorCode.VM_DEAD));
        } else if (!outcome.isSettled()) {
            watchSilence(outcome, Limits.PATIENCE);
        }
        return outcome;
    }

    Promise<Packet> exchange(Packet command) {
        if (connection.closed().isSettled()) {
            return Promise.failed(ErrorCode.VM_DEAD);
        }
        Promise<Packet> reply = new Promise<>();
        pending.put(++lastId, reply);
        connection.send(command.withId(lastId));
        return reply;
    }

    void receiveEventsWith(Consumer<Events> receiver) {
        eventReceiver = receiver;
    }

    static Struct resultOf(Command command, Packet reply) {
        if (reply.code() != ErrorCode.NONE) {
            throw new JdwpException(reply.code());
        }
        return command.result().decode(reply.body());
    }

    private void watchSilence(Promise<?> outcome, Duration delay) {
        loop.unlessSettled(outcome, delay, () -> {
            Duration left = Limits.PATIENCE.minus(connection.silence());
            if (left.isNegative()) {
                stalled = !pending.isEmpty();
                outcome.fail(new JdwpException(ErrorCode.VM_DEAD));
            } else {
                watchSilence(outcome, left);
            }
        });
    }

    private void receive(Packet packet) {
        stalled = false;
        if (!packet.isReply()) {
            eventReceiver.accept(Events.decode(packet));
            return;
        }
        Promise<Packet> reply = pending.remove(packet.id());
        if (reply == null) {
            throw JdwpException.malformed("a reply to no command");
        }
        reply.complete(packet);
    }

    private void failPending() {
        List<Promise<Packet>> unanswered = List.copyOf(pending.values());
        pending.clear();
        unanswered.forEach(reply -> reply.fail(new JdwpException(ErrorCode.VM_DEAD)));
    }
}
