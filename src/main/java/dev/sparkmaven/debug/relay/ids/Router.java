package dev.sparkmaven.debug.relay.ids;

import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.METHOD;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.Id;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Finds the member that a command is meant for by the ids in it. */
public final class Router {
    private final Roster roster;
    private final Translator translator;

    public Router(Roster roster, Translator translator) {
        this.roster = roster;
        this.translator = translator;
    }

    public Promise<Struct> call(Command command, Struct arguments) {
        return route(arguments, peer -> translator.call(peer, command, arguments));
    }

    /** Runs the action in the best member for the arguments. If that is absent and others may do, it tries those. */
    public <T> Promise<T> route(Struct arguments, Function<Peer, Promise<T>> action) {
        return Promise.attempt(() -> firstPresent(candidates(arguments).iterator(), action));
    }

    /**
     * As {@link #route}, for questions about a type's code. A member with the same class answers for a stalled one.
     * Only if there is none is that waited for, because debuggers keep these answers for good.
     */
    public <T> Promise<T> routeToAnyCopy(Struct arguments, Function<Peer, Promise<T>> action) {
        return routePatiently(arguments, action)
                .ifAbsent(
                        () -> firstPresent(roster.holdersOf(arguments.get(TYPE)).iterator(), action));
    }

    /** As {@link #route}, for questions that must not keep the debugger waiting for a stalled member. */
    public <T> Promise<T> routePatiently(Struct arguments, Function<Peer, Promise<T>> action) {
        return route(arguments, peer -> peer.patiently(action.apply(peer)));
    }

    private List<Peer> candidates(Struct arguments) {
        if (arguments.has(THREAD)) {
            return roster.ownerOf(arguments.get(THREAD)).stream().toList();
        }
        List<Id> ids = arguments.ids();
        if (ids.isEmpty()) {
            return roster.peers();
        }
        Id subject = ids.stream()
                .filter(id -> memberOf(id) != RelayIds.RELAY)
                .findFirst()
                .orElse(ids.get(0));
        if (subject.kind() == Id.Kind.TYPE) {
            return roster.candidatesFor(subject.value());
        }
        return PortableValues.isPortable(subject.value())
                ? translator.portables().candidatesFor(subject.value())
                : roster.ownerOf(subject.value()).stream().toList();
    }

    /** Methods and fields decide nothing, since their type or object is in the packet too. */
    private static int memberOf(Id id) {
        return switch (id.kind()) {
            case OBJECT -> RelayIds.memberOfObject(id.value());
            case TYPE -> RelayIds.memberOfType(id.value());
            case METHOD, FIELD -> RelayIds.RELAY;
        };
    }

    private static <T> Promise<T> firstPresent(Iterator<Peer> candidates, Function<Peer, Promise<T>> action) {
        if (!candidates.hasNext()) {
            return Promise.failed(ErrorCode.VM_DEAD);
        }
        Peer peer = candidates.next();
        return Promise.attempt(() -> action.apply(peer)).ifAbsent(() -> firstPresent(candidates, action));
    }
}
