package dev.sparkmaven.debug.relay.events;

import static dev.sparkmaven.debug.jdwp.Keys.BYTES;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static java.util.Objects.requireNonNull;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.ids.LoadedType;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.net.Promise;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Redefines every copy of a class: those loaded now, and those that any member loads later. */
public final class HotSwaps {
    private final Roster roster;
    private final Requests requests;
    private final Consumer<String> warnings;
    private final Map<String, ByteBuffer> swapped = new HashMap<>();

    public HotSwaps(Roster roster, Requests requests, Consumer<String> warnings) {
        this.roster = roster;
        this.requests = requests;
        this.warnings = warnings;
    }

    /** The member in focus goes first. If it refuses the new code, no other is changed. */
    public Promise<Struct> redefine(Struct arguments) {
        Map<String, ByteBuffer> classes = new LinkedHashMap<>();
        for (Struct row : arguments.get(ROWS)) {
            classes.put(roster.signatureOf(row.get(TYPE)), row.get(BYTES));
        }
        List<Peer> tried = new ArrayList<>();
        return redefineInFirstHolder(roster.peers().iterator(), classes, tried).then(accepted -> {
            swapped.putAll(classes);
            return roster.gather(peer -> tried.contains(peer) ? watchOnly(peer, classes) : follow(peer, classes))
                    .map(done -> Struct.EMPTY);
        });
    }

    public Promise<Struct> join(Peer peer) {
        return follow(peer, swapped);
    }

    /** Brings a class that has just been prepared up to date. */
    Promise<Struct> update(Peer peer, LoadedType copy) {
        return swapped.containsKey(copy.signature())
                ? warnOnRefusal(peer, redefine(peer, List.of(copy), swapped))
                : Promise.done();
    }

    private Promise<Struct> redefineInFirstHolder(
            Iterator<Peer> peers, Map<String, ByteBuffer> classes, List<Peer> tried) {
        if (!peers.hasNext()) {
            return Promise.done();
        }
        Peer peer = peers.next();
        return peer.patiently(copies(peer, classes))
                .ifAbsent(() -> Promise.of(List.of()))
                .then(copies -> {
                    if (copies.isEmpty()) {
                        return redefineInFirstHolder(peers, classes, tried);
                    }
                    tried.add(peer);
                    return redefine(peer, copies, classes);
                });
    }

    private Promise<Struct> follow(Peer peer, Map<String, ByteBuffer> classes) {
        watchOnly(peer, classes);
        return warnOnRefusal(peer, copies(peer, classes).then(copies -> redefine(peer, copies, classes)));
    }

    private Promise<Struct> watchOnly(Peer peer, Map<String, ByteBuffer> classes) {
        return Promise.all(classes.keySet(), signature -> requests.in(peer).watch(signature));
    }

    private static Promise<List<LoadedType>> copies(Peer peer, Map<String, ByteBuffer> classes) {
        return Promise.each(classes.keySet(), peer.types()::copiesOf)
                .map(lists -> lists.stream().flatMap(List::stream).toList());
    }

    private Promise<Struct> redefine(Peer peer, List<LoadedType> copies, Map<String, ByteBuffer> classes) {
        if (copies.isEmpty()) {
            return Promise.done();
        }
        List<Struct> rows = copies.stream()
                .map(copy -> Struct.of(TYPE, copy.localId()).with(BYTES, requireNonNull(classes.get(copy.signature()))))
                .toList();
        return peer.jvm().ask(Command.REDEFINE_CLASSES, Struct.of(ROWS, rows)).then(done -> {
            copies.forEach(LoadedType::forgetMethods);
            return Promise.all(copies, copy -> requests.restoreBreakpoints(peer, copy));
        });
    }

    private Promise<Struct> warnOnRefusal(Peer peer, Promise<Struct> swap) {
        return swap.ifAbsent(Promise::done).recover(refusal -> {
            warnings.accept("Hot swap failed on " + peer.member().label() + " (" + refusal.getMessage()
                    + "), which goes on with the old code. Restart the job to run the same code everywhere.");
            return Promise.done();
        });
    }
}
