package dev.sparkmaven.debug.relay.events;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.RelayIds;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.net.Promise;
import dev.sparkmaven.debug.relay.session.Debugger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Makes "suspend all" mean all members, and works out what each Resume, which names nothing, is meant to undo.
 *
 * <p>A <em>stop</em> holds every member. A <em>notice</em> is a thread or class event with policy ALL, which holds only
 * its own member. Debuggers resume notices at once and in order, so a Resume ends the oldest notice if there is one, or
 * else the latest stop.
 */
public final class Suspensions {
    private final Roster roster;
    private final Debugger debugger;
    private final Deque<Stop> stops = new ArrayDeque<>();
    private final Queue<Notice> notices = new ArrayDeque<>();
    private final Queue<Waiting> waiting = new ArrayDeque<>();
    private final Map<Long, Promise<Struct>> threadsLoadingClasses = new HashMap<>();

    /**
     * @param origin the member whose event it is, or {@link RelayIds#RELAY} for a pause
     * @param threadsLetGo those that the debugger has set running meanwhile
     */
    private record Stop(int origin, Set<Long> threadsLetGo) {}

    private record Notice(int member, boolean isClassLoad, Promise<Struct> resumed) {}

    private record Waiting(Peer peer, long thread, Runnable retry) {}

    public Suspensions(Roster roster, Debugger debugger) {
        this.roster = roster;
        this.debugger = debugger;
    }

    public Promise<Struct> pause() {
        return stopAllBut(RelayIds.RELAY);
    }

    public Promise<Struct> resume() {
        Notice notice = notices.poll();
        if (notice != null) {
            notice.resumed().complete(Struct.EMPTY);
            return resume(roster.peer(notice.member()).stream().toList());
        }
        if (stops.poll() == null) {
            List.copyOf(threadsLoadingClasses.keySet()).forEach(this::letGo);
        }
        // The next stop begins before this one ends, so that nothing runs in between.
        retryWaiting();
        return resume(roster.peers());
    }

    /** The debugger resumes one thread, or calls a method in it, and then waits for its events. */
    public void letGo(long thread) {
        stops.forEach(stop -> stop.threadsLetGo().add(thread));
        Promise<Struct> loading = threadsLoadingClasses.remove(thread);
        if (loading != null) {
            loading.complete(Struct.EMPTY);
        }
        retryWaiting();
    }

    /** A newcomer is held by every open stop. */
    public void join(Peer peer) {
        stops.forEach(stop -> peer.jvm().ask(Command.SUSPEND));
    }

    /** Its stops and notices stay, since the debugger will still resume them. */
    public void leave(Peer peer) {
        waiting.removeIf(event -> event.peer().equals(peer));
        threadsLoadingClasses.keySet().stream()
                .filter(thread -> RelayIds.memberOfObject(thread) == peer.number())
                .toList()
                .forEach(this::letGo);
    }

    /**
     * Keeps back a stop while another member's is open, and says whether it did. Two at once would suspend every thread
     * twice, and the user could evaluate in neither.
     */
    boolean defer(Peer peer, Events events, Runnable retry) {
        boolean defer = isStop(events) && mustWait(peer, events.thread());
        if (defer) {
            waiting.add(new Waiting(peer, events.thread(), retry));
        }
        return defer;
    }

    /** Reports events whose own member is already suspended as their policy says. */
    void report(Peer peer, Events events) {
        if (events.haveLocation() && events.policy() != SuspendPolicy.NONE) {
            roster.focusOn(peer);
        }
        if (isStop(events)) {
            stopAllBut(peer.number()).whenSettled(() -> debugger.report(events));
            return;
        }
        boolean isClassLoad = events.include(EventKind.CLASS_PREPARE);
        if (events.policy() == SuspendPolicy.ALL) {
            notices.add(new Notice(peer.number(), isClassLoad, new Promise<>()));
        } else if (events.policy() == SuspendPolicy.EVENT_THREAD && isClassLoad) {
            threadsLoadingClasses.putIfAbsent(events.thread(), new Promise<>());
        }
        debugger.report(events);
    }

    /** Settles when the debugger has set its breakpoints in the classes that it is being told of now. */
    Promise<Struct> classLoadsHandled() {
        List<Promise<Struct>> open = new ArrayList<>(threadsLoadingClasses.values());
        notices.stream().filter(Notice::isClassLoad).forEach(notice -> open.add(notice.resumed()));
        return Promise.all(open, resumed -> resumed);
    }

    private static boolean isStop(Events events) {
        return events.policy() == SuspendPolicy.ALL && events.haveLocation();
    }

    private boolean mustWait(Peer peer, long thread) {
        return stops.stream()
                .anyMatch(stop -> stop.origin() != RelayIds.RELAY
                        && stop.origin() != peer.number()
                        && !stop.threadsLetGo().contains(thread));
    }

    private void retryWaiting() {
        for (Waiting event : List.copyOf(waiting)) {
            if (!mustWait(event.peer(), event.thread()) && waiting.remove(event)) {
                event.retry().run();
            }
        }
    }

    private Promise<Struct> stopAllBut(int origin) {
        stops.push(new Stop(origin, new HashSet<>()));
        return roster.gather(peer ->
                        peer.number() == origin ? Promise.done() : peer.jvm().ask(Command.SUSPEND))
                .map(done -> Struct.EMPTY);
    }

    /** In each member's lane, so as not to release a thread that the relay holds while it sets breakpoints. */
    private static Promise<Struct> resume(List<Peer> peers) {
        return Promise.all(peers, peer -> {
            Promise<Struct> sent = peer.lane().run(() -> {
                peer.jvm().ask(Command.RESUME);
                return Promise.done();
            });
            return peer.patiently(sent).orElse(Struct.EMPTY);
        });
    }
}
