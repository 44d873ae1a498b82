package dev.sparkmaven.debug.relay.events;

import static dev.sparkmaven.debug.jdwp.Keys.EVENT_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.RelayIds;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.ids.Translator;
import dev.sparkmaven.debug.relay.net.Promise;
import dev.sparkmaven.debug.relay.session.Debugger;
import java.util.List;
import java.util.function.Consumer;

/** Makes up the events that keep a debugger's lists of classes and threads right as members come and go. */
public final class Announcer {
    private final Roster roster;
    private final Translator translator;
    private final Requests requests;
    private final Debugger debugger;

    public Announcer(Roster roster, Translator translator, Requests requests, Debugger debugger) {
        this.roster = roster;
        this.translator = translator;
        this.requests = requests;
        this.debugger = debugger;
    }

    /** Reports the classes and threads that a member has. */
    public Promise<Struct> introduce(Peer peer) {
        long mainThread =
                RelayIds.object(peer.number(), peer.member().identity().mainThread());
        Promise<Struct> classes = list(peer, EventKind.CLASS_PREPARE, Command.ALL_CLASSES, row -> {
            boolean isArray = row.get(SIGNATURE).startsWith("[");
            if (!isArray && roster.sharedTypes().announce(row.get(TYPE), peer)) {
                report(EventKind.CLASS_PREPARE, row.with(THREAD, mainThread));
            }
        });
        Promise<Struct> threads = list(peer, EventKind.THREAD_START, Command.ALL_THREADS, row -> {
            peer.noteThread(row.get(THREAD));
            report(EventKind.THREAD_START, row);
        });
        return classes.then(done -> threads);
    }

    /** Its classes stay: on an unload event, debuggers would drop every class of the same name. */
    public void bury(Peer peer) {
        peer.threadNames().keySet().forEach(thread -> report(EventKind.THREAD_DEATH, Struct.of(THREAD, thread)));
    }

    private Promise<Struct> list(Peer peer, EventKind kind, Command listing, Consumer<Struct> action) {
        if (!requests.anyOf(kind)) {
            return Promise.done();
        }
        return translator.call(peer, listing, Struct.EMPTY).map(result -> {
            result.get(ROWS).forEach(action);
            return Struct.EMPTY;
        });
    }

    private void report(EventKind kind, Struct details) {
        List<Struct> events = requests.addressed(details.with(EVENT_KIND, kind));
        if (!events.isEmpty()) {
            debugger.report(new Events(SuspendPolicy.NONE, events));
        }
    }
}
