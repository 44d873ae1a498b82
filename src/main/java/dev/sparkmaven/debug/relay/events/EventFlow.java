package dev.sparkmaven.debug.relay.events;

import static dev.sparkmaven.debug.jdwp.Keys.EVENT_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.REQUEST;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import dev.sparkmaven.debug.relay.ids.LoadedType;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.ids.Signatures;
import dev.sparkmaven.debug.relay.ids.Translator;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes each member's events, in order, to the debugger, and leaves out those that it must not see. */
public final class EventFlow {
    private final Roster roster;
    private final Translator translator;
    private final Requests requests;
    private final Suspensions suspensions;
    private final HotSwaps hotSwaps;

    public EventFlow(
            Roster roster, Translator translator, Requests requests, Suspensions suspensions, HotSwaps hotSwaps) {
        this.roster = roster;
        this.translator = translator;
        this.requests = requests;
        this.suspensions = suspensions;
        this.hotSwaps = hotSwaps;
    }

    public void receive(Peer peer, Events events) {
        peer.lane()
                .run(() -> requests.in(peer)
                        .idsKnown()
                        .thenAnyway(() -> Promise.each(events.list(), event -> prepare(peer, event)))
                        .map(translated -> {
                            dispatch(peer, new Events(events.policy(), translated), events.thread());
                            return Struct.EMPTY;
                        })
                        .recover(failure -> peer.jvm().resume(events.policy(), events.thread())));
    }

    /** Does what must be done before the event's thread goes on or the debugger hears of it. */
    private Promise<Struct> prepare(Peer peer, Struct event) {
        MemberRequests made = requests.in(peer);
        Promise<Struct> ready;
        if (made.isWatch(event)) {
            LoadedType copy = peer.types().learn(event.get(TYPE), event.get(SIGNATURE));
            ready = hotSwaps.update(peer, copy).then(updated -> requests.cover(peer, copy));
        } else {
            ready = made.placementOf(event)
                    .map(placed -> placed.group().acknowledged())
                    .orElseGet(Promise::done);
        }
        return ready.then(done -> translator.toDebugger(peer, event));
    }

    private void dispatch(Peer peer, Events events, long localThread) {
        MemberRequests made = requests.in(peer);
        if (suspensions.defer(peer, events, () -> dispatch(peer, events, localThread))) {
            return;
        }
        List<Struct> kept = new ArrayList<>();
        Set<RequestGroup> expired = new HashSet<>();
        SuspendPolicy wanted = SuspendPolicy.NONE;
        boolean withheld = false;
        for (Struct event : events.list()) {
            MemberRequests.Placement placed = made.placementOf(event).orElse(null);
            if (placed == null) {
                continue;
            }
            RequestGroup group = placed.group();
            if (!isNews(peer, event) || !group.hit()) {
                withheld |= group.spec().policy() != SuspendPolicy.NONE;
                continue;
            }
            kept.add(event.with(REQUEST, group.requestFor(placed.copy())));
            wanted = Collections.max(List.of(wanted, group.spec().policy()));
            if (!group.isOpen()) {
                expired.add(group);
            }
        }
        // Without a thread to suspend, a JVM suspends them all.
        SuspendPolicy policy = localThread == 0 && wanted != SuspendPolicy.NONE ? events.policy() : wanted;
        boolean isClassLoad = events.include(EventKind.CLASS_PREPARE);
        // A class that two members load at once is reported for one. The other waits for the breakpoints too.
        awaitClassLoads(isClassLoad && withheld).whenSettled(() -> lower(peer, localThread, events.policy(), policy));
        if (!kept.isEmpty()) {
            trackThread(peer, events);
            suspensions.report(peer, new Events(policy, kept));
        }
        expired.forEach(group -> requests.expire(group, awaitClassLoads(isClassLoad)));
    }

    private Promise<Struct> awaitClassLoads(boolean needed) {
        return needed ? suspensions.classLoadsHandled() : Promise.done();
    }

    /** A shared type is loaded once and never unloaded. */
    private boolean isNews(Peer peer, Struct event) {
        return switch (event.get(EVENT_KIND)) {
            case CLASS_PREPARE -> roster.sharedTypes().announce(event.get(TYPE), peer);
            case CLASS_UNLOAD -> !Signatures.isShared(event.get(SIGNATURE));
            default -> true;
        };
    }

    private static void trackThread(Peer peer, Events events) {
        if (events.include(EventKind.THREAD_DEATH)) {
            peer.threadNames().remove(events.thread());
        } else if (events.thread() != 0) {
            peer.noteThread(events.thread());
        }
    }

    /** Undoes the part of a suspension that only the events left out had asked for. */
    private static void lower(Peer peer, long thread, SuspendPolicy actual, SuspendPolicy wanted) {
        if (actual != wanted) {
            if (wanted == SuspendPolicy.EVENT_THREAD) {
                peer.jvm().ask(Command.THREAD_SUSPEND, Struct.of(THREAD, thread));
            }
            peer.jvm().resume(actual, thread);
        }
    }
}
