package dev.sparkmaven.debug.relay.events;

import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.RelayIds;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The debugger's requests that differ only in which copy of a class they name. Some debuggers make one request, some
 * one for each copy; either way each copy gets exactly one. A request that names no class is a group by itself.
 */
final class RequestGroup {
    private final RequestSpec spec;
    private final Anchor anchor;
    private final Map<Long, Integer> requestsByCopy = new LinkedHashMap<>();
    private final Promise<Struct> acknowledged = new Promise<>();
    private int hitsLeft;
    private boolean open = true;

    /**
     * The class that a group is about.
     *
     * @param code what must be equal in another copy for a place in the code to mean the same there
     */
    record Anchor(String signature, Struct code) {
        static final Anchor NONE = new Anchor("", Struct.EMPTY);
    }

    RequestGroup(RequestSpec spec, Anchor anchor) {
        this.spec = spec;
        this.anchor = anchor;
        this.hitsLeft = spec.countInRelay();
    }

    RequestSpec spec() {
        return spec;
    }

    Anchor anchor() {
        return anchor;
    }

    boolean isAnchored() {
        return !anchor.equals(Anchor.NONE);
    }

    boolean appliesTo(Peer peer) {
        return open && (spec.member() == RelayIds.RELAY || spec.member() == peer.number());
    }

    /** A second request for the same copy is a second breakpoint, with events and a life of its own. */
    boolean accepts(RequestSpec other, Anchor otherAnchor) {
        return isAnchored()
                && anchor.equals(otherAnchor)
                && !requestsByCopy.containsKey(other.anchor())
                && other.movedTo(spec.anchor()).equals(spec);
    }

    void add(int request, long copy) {
        requestsByCopy.put(copy, request);
    }

    boolean holds(int request) {
        return requestsByCopy.containsValue(request);
    }

    /** The request under which events in a copy are reported: its own, or else the first. */
    int requestFor(long copy) {
        return requestsByCopy.getOrDefault(
                copy, requestsByCopy.values().iterator().next());
    }

    /** Settles when the debugger has been told the request's id, before which it would discard the events. */
    Promise<Struct> acknowledged() {
        return acknowledged;
    }

    /** Counts a hit, and says whether it is to be reported. A hit count closes the group when it runs out. */
    boolean hit() {
        if (!open || hitsLeft == 0) {
            return open;
        }
        hitsLeft--;
        open = hitsLeft > 0;
        return !open;
    }

    boolean isOpen() {
        return open;
    }

    void close() {
        open = false;
    }
}
