package dev.sparkmaven.debug.jdwp;

import static dev.sparkmaven.debug.jdwp.Keys.EVENT_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.LOCATION;
import static dev.sparkmaven.debug.jdwp.Keys.POLICY;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;

import java.util.List;

/** The events that a JVM reports together, and what they suspended. */
public record Events(SuspendPolicy policy, List<Struct> list) {

    public static Events decode(Packet packet) {
        if (packet.code() != Command.EVENTS.code()) {
            throw JdwpException.malformed("a command from a JVM that is not an event");
        }
        Struct struct = Command.EVENTS.arguments().decode(packet.body());
        return new Events(struct.get(POLICY), struct.get(ROWS));
    }

    public Packet toPacket(int id) {
        return Packet.command(id, Command.EVENTS, Struct.of(POLICY, policy).with(ROWS, list));
    }

    /** The thread that the events happened in, or 0 if there is none. */
    public long thread() {
        for (Struct event : list) {
            if (event.has(THREAD)) {
                return event.get(THREAD);
            }
        }
        return 0;
    }

    public boolean include(EventKind kind) {
        return list.stream().anyMatch(event -> event.get(EVENT_KIND) == kind);
    }

    /** Whether they happened at a place in the code, unlike the comings and goings of threads and classes. */
    public boolean haveLocation() {
        return list.stream().anyMatch(event -> event.has(LOCATION));
    }
}
