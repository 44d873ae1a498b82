package dev.sparkmaven.debug.relay.ids;

import static dev.sparkmaven.debug.jdwp.Keys.BYTES;
import static dev.sparkmaven.debug.jdwp.Keys.GROUP;
import static dev.sparkmaven.debug.jdwp.Keys.LENGTH;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.Id;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.net.Lane;
import dev.sparkmaven.debug.relay.net.Promise;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Objects that belong to no member: the strings and arrays that a debugger creates, and the class objects of shared
 * types. The debugger does not say where it will use them, so each is a recipe that is built where it is needed.
 */
public final class PortableValues {
    private static final int REMEMBERED = 10_000;
    private static final int BUILD_ATTEMPTS = 3;

    private final Roster roster;
    private final Map<Long, Portable> byId = RecentMap.of(REMEMBERED, this::unpin);
    private final Map<Long, Long> idsByCopy = new HashMap<>();
    private final Map<Long, Long> classObjects = new HashMap<>();
    private long lastId = RelayIds.ROOT_GROUP;

    private static final class Portable {
        final long id;
        final long type;
        final Function<Peer, Promise<Long>> recipe;
        final List<Struct> writes = new ArrayList<>();
        final Map<Integer, Copy> copies = new HashMap<>();
        int lastUser;

        /** How often the debugger has been given the id, or an array's recipe names it, less the disposals. */
        long references = 1;

        Portable(long id, long type, Function<Peer, Promise<Long>> recipe) {
            this.id = id;
            this.type = type;
            this.recipe = recipe;
        }
    }

    private static final class Copy {
        final Promise<Long> localId;
        int writesApplied;

        Copy(Promise<Long> localId) {
            this.localId = localId;
        }
    }

    PortableValues(Roster roster) {
        this.roster = roster;
    }

    public static boolean isPortable(long object) {
        return object != 0 && RelayIds.memberOfObject(object) == RelayIds.RELAY;
    }

    public long string(ByteBuffer utf8) {
        return add(
                0,
                peer -> peer.jvm()
                        .ask(Command.CREATE_STRING, Struct.of(BYTES, utf8))
                        .map(made -> made.get(OBJECT)));
    }

    public long array(long type, int length) {
        return add(
                type,
                peer -> askType(peer, type, Command.ARRAY_NEW_INSTANCE, Struct.of(LENGTH, length))
                        .map(made -> made.get(VALUE).bits()));
    }

    public long classObject(long type) {
        return classObjects.compute(
                type,
                (key, known) -> known != null && exists(known)
                        ? retain(known)
                        : add(
                                type,
                                peer -> askType(peer, type, Command.TYPE_CLASS_OBJECT, Struct.EMPTY)
                                        .map(found -> found.get(OBJECT))));
    }

    /** The type that a member must have loaded to build the object, or 0 if it needs none. */
    public long typeNeededFor(long object) {
        Portable portable = byId.get(object);
        return portable == null ? 0 : portable.type;
    }

    /** Adds a write, which has succeeded in one member, to an array's recipe. */
    public void recordWrite(Struct write, Peer writtenIn) {
        Portable array = find(write.get(OBJECT));
        array.writes.add(write);
        elementsOf(write).forEach(this::retain);
        Copy copy = array.copies.get(writtenIn.number());
        if (copy != null) {
            copy.writesApplied = array.writes.size();
        }
    }

    /** The members that may answer for it. The last to use it comes first, as a call there may have filled it. */
    List<Peer> candidatesFor(long object) {
        int lastUser = object == RelayIds.ROOT_GROUP ? RelayIds.RELAY : find(object).lastUser;
        return roster.peers().stream()
                .sorted(Comparator.comparing(peer -> peer.number() != lastUser))
                .toList();
    }

    public boolean exists(long object) {
        return object == RelayIds.ROOT_GROUP || byId.containsKey(object);
    }

    /** The count matters, because a debugger may be given an id again while its disposal is on the way. */
    public void dispose(long object, int count) {
        Portable portable = byId.get(object);
        if (portable == null) {
            return;
        }
        portable.references -= count;
        if (portable.references <= 0) {
            byId.remove(object);
            unpin(portable);
            portable.writes.forEach(write -> elementsOf(write).forEach(element -> dispose(element, 1)));
        }
    }

    public void forget(Peer peer) {
        byId.values().forEach(portable -> portable.copies.remove(peer.number()));
        idsByCopy.keySet().removeIf(copy -> RelayIds.memberOfObject(copy) == peer.number());
    }

    /** The relay id of any object of a member. A copy of a portable value keeps that value's identity. */
    long relayId(Peer peer, long localId) {
        long id = RelayIds.object(peer.number(), localId);
        return retain(idsByCopy.getOrDefault(id, id));
    }

    /** A member's own id for any object that it can have. */
    Promise<Long> localId(Peer peer, long object) {
        Portable portable = byId.get(object);
        // An array takes round trips to fill, and another command must not find it half filled.
        return portable == null || portable.writes.isEmpty()
                ? resolve(peer, object)
                : peer.arrayLane().run(() -> resolve(peer, object));
    }

    /** Does not wait for an array that is being filled, since arrays may contain each other. */
    private Promise<Long> resolve(Peer peer, long object) {
        if (object == 0 || RelayIds.memberOfObject(object) == peer.number()) {
            return Promise.of(RelayIds.localObject(object));
        }
        if (object == RelayIds.ROOT_GROUP) {
            return peer.jvm()
                    .ask(Command.TOP_LEVEL_THREAD_GROUPS)
                    .map(groups -> groups.column(GROUP).get(0));
        }
        Portable portable = find(object);
        Copy copy = portable.copies.compute(
                peer.number(),
                (member, known) -> known != null && !known.localId.hasFailed()
                        ? known
                        : new Copy(build(portable, peer, BUILD_ATTEMPTS)));
        return copy.localId.then(localId -> {
            portable.lastUser = peer.number();
            List<Struct> due = List.copyOf(portable.writes.subList(copy.writesApplied, portable.writes.size()));
            copy.writesApplied = portable.writes.size();
            Lane inOrder = new Lane();
            return Promise.all(due, write -> inOrder.run(() -> replay(write, peer)))
                    .recover(failure -> {
                        copy.writesApplied = 0;
                        return Promise.failed(failure);
                    })
                    .map(done -> localId);
        });
    }

    private Promise<Struct> replay(Struct write, Peer peer) {
        return Promise.each(write.ids(), id -> resolve(peer, id.value()))
                .then(ids -> peer.jvm().ask(Command.ARRAY_SET_VALUES, write.withIds(ids)));
    }

    /** The collector can take a new object before it is pinned. */
    private Promise<Long> build(Portable portable, Peer peer, int attempts) {
        return portable.recipe
                .apply(peer)
                .then(localId -> peer.jvm()
                        .ask(Command.OBJECT_DISABLE_COLLECTION, Struct.of(OBJECT, localId))
                        .map(pinned -> {
                            idsByCopy.put(RelayIds.object(peer.number(), localId), portable.id);
                            return localId;
                        })
                        .recover(failure ->
                                attempts > 1 ? build(portable, peer, attempts - 1) : Promise.failed(failure)));
    }

    private Promise<Struct> askType(Peer peer, long type, Command command, Struct arguments) {
        return roster.typeIn(peer, type).then(local -> peer.jvm().ask(command, arguments.with(TYPE, local.localId())));
    }

    private long add(long type, Function<Peer, Promise<Long>> recipe) {
        lastId++;
        byId.put(lastId, new Portable(lastId, type, recipe));
        return lastId;
    }

    private long retain(long object) {
        Portable portable = byId.get(object);
        if (portable != null) {
            portable.references++;
        }
        return object;
    }

    /** A write's first id is the array's. */
    private static List<Long> elementsOf(Struct write) {
        return write.ids().stream().skip(1).map(Id::value).toList();
    }

    private Portable find(long object) {
        Portable portable = byId.get(object);
        if (portable == null) {
            throw new JdwpException(ErrorCode.INVALID_OBJECT);
        }
        return portable;
    }

    private void unpin(Portable portable) {
        portable.copies.forEach((member, copy) -> copy.localId.when(
                localId -> {
                    idsByCopy.remove(RelayIds.object(member, localId));
                    roster.peer(member).ifPresent(peer -> peer.jvm().dispose(localId));
                },
                neverBuilt -> {}));
    }
}
