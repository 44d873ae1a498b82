package dev.sparkmaven.debug.relay;

import static dev.sparkmaven.debug.jdwp.Keys.EVENT_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.LOCATION;
import static dev.sparkmaven.debug.jdwp.Keys.METHOD;
import static dev.sparkmaven.debug.jdwp.Keys.MODIFIER_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.NAME;
import static dev.sparkmaven.debug.jdwp.Keys.POLICY;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.Location;
import dev.sparkmaven.debug.jdwp.ModifierKind;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Members that join, stop at a breakpoint and die, under a debugger that caches nothing. So whatever the heap gains is
 * the relay's.
 */
final class Churn {
    private static final int AT_ONCE = 5;

    private final Cluster cluster;
    private final RawPeer debugger;
    private final int memberPort;
    private int joins;

    /** Needs a relay with no members and no debugger. */
    Churn(Cluster cluster, Relay relay, int memberPort) throws IOException {
        this.cluster = cluster;
        this.memberPort = memberPort;
        Debuggee driver = cluster.driver();
        this.debugger = cluster.own(RawPeer.greeted(relay.debuggerPort()));
        debugger.ask(Command.RESUME, Struct.EMPTY);
        driver.compute(1);
        for (EventKind kind : List.of(EventKind.CLASS_PREPARE, EventKind.THREAD_START, EventKind.THREAD_DEATH)) {
            debugger.ask(Command.REQUEST_SET, request(kind, SuspendPolicy.NONE));
        }
        Struct place = Struct.of(MODIFIER_KIND, ModifierKind.LOCATION_ONLY).with(LOCATION, startOfTask());
        debugger.ask(Command.REQUEST_SET, request(EventKind.BREAKPOINT, SuspendPolicy.EVENT_THREAD, place));
    }

    /** Returns how many different threads stopped. */
    int run(int members) throws IOException {
        Set<Long> stopped = new HashSet<>();
        for (int done = 0; done < members; done += AT_ONCE) {
            List<Debuggee> batch = Stream.generate(
                            () -> cluster.start(cluster.launch("" + ++joins).dialling(memberPort)))
                    .limit(AT_ONCE)
                    .toList();
            batch.forEach(member -> member.work(1));
            while (stopped.size() < done + AT_ONCE) {
                Events events = Events.decode(debugger.read());
                if (events.include(EventKind.BREAKPOINT)) {
                    stopped.add(events.thread());
                }
            }
            batch.forEach(cluster::kill);
        }
        return stopped.size();
    }

    private Location startOfTask() throws IOException {
        long type = debugger.ask(Command.CLASSES_BY_SIGNATURE, Struct.of(SIGNATURE, "Ljob/Task;"))
                .column(TYPE)
                .get(0);
        Struct method = debugger.ask(Command.TYPE_METHODS, Struct.of(TYPE, type)).get(ROWS).stream()
                .filter(row -> row.get(NAME).equals("applyAsInt"))
                .findAny()
                .orElseThrow();
        return new Location(1, type, method.get(METHOD), 0);
    }

    private static Struct request(EventKind kind, SuspendPolicy policy, Struct... modifiers) {
        return Struct.of(EVENT_KIND, kind).with(POLICY, policy).with(ROWS, List.of(modifiers));
    }
}
