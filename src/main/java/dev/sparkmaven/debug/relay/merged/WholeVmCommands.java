package dev.sparkmaven.debug.relay.merged;

import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.TOTAL;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.events.Announcer;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.ids.Translator;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The commands that go to every member. */
final class WholeVmCommands {
    private final Roster roster;
    private final Translator translator;
    private final Announcer announcer;
    private final Set<Integer> missedListings = new HashSet<>();
    private @Nullable Struct defaultStratum;

    WholeVmCommands(Roster roster, Translator translator, Announcer announcer) {
        this.roster = roster;
        this.translator = translator;
        this.announcer = announcer;
    }

    void register(Handlers handlers) {
        handlers.on(Command.CLASSES_BY_SIGNATURE, this::findClasses);
        for (Command listing :
                List.of(Command.ALL_CLASSES, Command.ALL_CLASSES_GENERIC, Command.ALL_THREADS, Command.ALL_MODULES)) {
            handlers.on(listing, arguments -> union(listing, arguments));
        }
        handlers.on(Command.HOLD_EVENTS, arguments -> broadcast(Command.HOLD_EVENTS, arguments));
        handlers.on(Command.RELEASE_EVENTS, arguments -> broadcast(Command.RELEASE_EVENTS, arguments));
        handlers.on(Command.SET_DEFAULT_STRATUM, arguments -> {
            defaultStratum = arguments;
            return broadcast(Command.SET_DEFAULT_STRATUM, arguments);
        });
        handlers.on(Command.INSTANCE_COUNTS, this::countInstances);
    }

    void join(Peer peer) {
        if (defaultStratum != null) {
            peer.jvm().ask(Command.SET_DEFAULT_STRATUM, defaultStratum);
        }
    }

    private Promise<Struct> broadcast(Command command, Struct arguments) {
        return roster.gather(peer -> peer.jvm().ask(command, arguments)).map(done -> Struct.EMPTY);
    }

    private Promise<Struct> findClasses(Struct arguments) {
        return union(Command.CLASSES_BY_SIGNATURE, arguments).map(found -> {
            if (found.get(ROWS).isEmpty()) {
                roster.sharedTypes().retract(arguments.get(SIGNATURE));
            }
            return found;
        });
    }

    private Promise<Struct> union(Command listing, Struct arguments) {
        return roster.gather(peer -> list(peer, listing, arguments)).map(lists -> {
            Set<Long> seen = new HashSet<>();
            return Struct.of(
                    ROWS,
                    lists.stream()
                            .flatMap(List::stream)
                            .filter(row -> seen.add(row.ids().get(0).value()))
                            .toList());
        });
    }

    private Promise<List<Struct>> list(Peer peer, Command listing, Struct arguments) {
        Promise<List<Struct>> rows = peer.jvm()
                .ask(listing, arguments)
                .map(result -> arguments.has(SIGNATURE) ? withSignature(result, arguments.get(SIGNATURE)) : result)
                .then(result -> translator.toDebugger(peer, result))
                .map(result -> result.get(ROWS));
        return peer.patiently(rows)
                .map(listed -> {
                    listed.forEach(row -> note(peer, row));
                    return listed;
                })
                .ifAbsent(() -> {
                    introduceWhenBack(peer, rows);
                    return Promise.of(List.of());
                });
    }

    /** Saves the translator from asking for it. */
    private static Struct withSignature(Struct classes, String signature) {
        return Struct.of(
                ROWS,
                classes.get(ROWS).stream()
                        .map(row -> row.with(SIGNATURE, signature))
                        .toList());
    }

    private void note(Peer peer, Struct row) {
        if (row.has(THREAD)) {
            peer.noteThread(row.get(THREAD));
        } else if (row.has(TYPE)) {
            roster.sharedTypes().announce(row.get(TYPE), peer);
        }
    }

    /** Debuggers list classes and threads once, and from then on rely on events. */
    private void introduceWhenBack(Peer peer, Promise<?> lateAnswer) {
        if (missedListings.add(peer.number())) {
            lateAnswer.whenSettled(() -> {
                missedListings.remove(peer.number());
                announcer.introduce(peer);
            });
        }
    }

    private Promise<Struct> countInstances(Struct arguments) {
        List<Long> types = arguments.column(TYPE);
        return roster.gather(peer -> countInstances(peer, types))
                .map(counts -> Struct.ofColumn(
                        TOTAL,
                        types.stream()
                                .map(type -> counts.stream()
                                        .mapToLong(count -> count.getOrDefault(type, 0L))
                                        .sum())
                                .toList()));
    }

    /** One command for all types, since each walks the whole heap. */
    private Promise<Map<Long, Long>> countInstances(Peer peer, List<Long> types) {
        return peer.jvm()
                .ask(Command.ALL_CLASSES)
                .then(classes -> translator.toDebugger(peer, classes))
                .then(classes -> {
                    Set<Long> loaded = Set.copyOf(classes.column(TYPE));
                    List<Long> present =
                            types.stream().filter(loaded::contains).distinct().toList();
                    return translator
                            .call(peer, Command.INSTANCE_COUNTS, Struct.ofColumn(TYPE, present))
                            .map(result -> {
                                List<Long> totals = result.column(TOTAL);
                                return IntStream.range(0, present.size())
                                        .boxed()
                                        .collect(Collectors.toMap(present::get, totals::get));
                            });
                });
    }
}
