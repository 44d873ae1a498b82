package dev.sparkmaven.debug.relay.events;

import static dev.sparkmaven.debug.jdwp.Keys.EVENT_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.MODIFIER_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.PATTERN;
import static dev.sparkmaven.debug.jdwp.Keys.POLICY;
import static dev.sparkmaven.debug.jdwp.Keys.REQUEST;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static java.util.Objects.requireNonNull;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.ModifierKind;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.Signatures;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The requests that the relay has made in one member. */
final class MemberRequests {
    private final Peer peer;
    private final Map<Placement, Promise<Integer>> requests = new HashMap<>();
    private final Map<Integer, Placement> placements = new HashMap<>();
    private final Map<String, Promise<Integer>> watchesBySignature = new HashMap<>();
    private final Set<Integer> watches = new HashSet<>();
    private final Set<String> staleClasses = new HashSet<>();
    private Promise<?> lastSet = Promise.done();

    /** A group's request in one copy of its class, or in copy 0 if it names no class. */
    record Placement(RequestGroup group, long copy) {}

    MemberRequests(Peer peer) {
        this.peer = peer;
    }

    /** Makes the request unless it is already made. */
    Promise<Integer> place(Placement placement, Supplier<Promise<Struct>> localArguments) {
        Promise<Integer> known = requests.get(placement);
        if (known != null) {
            return known;
        }
        Promise<Integer> request =
                Promise.attempt(localArguments).then(arguments -> set(arguments, id -> placements.put(id, placement)));
        requests.put(placement, request);
        return request;
    }

    void remove(Predicate<Placement> which) {
        for (Placement placement : requests.keySet().stream().filter(which).toList()) {
            requireNonNull(requests.remove(placement)).when(id -> clear(placement, id), neverMade -> {});
        }
    }

    /** From now on, holds each thread that prepares a class of this name. The debugger never hears of it. */
    Promise<Integer> watch(String signature) {
        return watchesBySignature.computeIfAbsent(signature, added -> {
            Struct filter =
                    Struct.of(MODIFIER_KIND, ModifierKind.CLASS_MATCH).with(PATTERN, Signatures.className(added));
            return set(
                    Struct.of(EVENT_KIND, EventKind.CLASS_PREPARE)
                            .with(POLICY, SuspendPolicy.EVENT_THREAD)
                            .with(ROWS, List.of(filter)),
                    watches::add);
        });
    }

    boolean isWatch(Struct event) {
        return watches.contains(event.get(REQUEST));
    }

    Optional<Placement> placementOf(Struct event) {
        return Optional.ofNullable(placements.get(event.get(REQUEST)));
    }

    /** Settles when the ids of all requests so far are known. A JVM can send an event before its request's id. */
    Promise<?> idsKnown() {
        return lastSet;
    }

    /** Returns true the first time for each class. */
    boolean markStale(String signature) {
        return staleClasses.add(signature);
    }

    private Promise<Integer> set(Struct arguments, Consumer<Integer> register) {
        Promise<Integer> request = peer.jvm()
                .ask(Command.REQUEST_SET, arguments)
                .map(result -> {
                    register.accept(result.get(REQUEST));
                    return result.get(REQUEST);
                });
        lastSet = request;
        return request;
    }

    private void clear(Placement placement, int id) {
        placements.remove(id);
        peer.jvm()
                .ask(
                        Command.REQUEST_CLEAR,
                        Struct.of(EVENT_KIND, placement.group().spec().kind()).with(REQUEST, id));
    }
}
