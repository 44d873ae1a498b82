package dev.sparkmaven.debug.relay.ids;

import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.METHOD;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.Id;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.List;
import java.util.function.Function;

/** Rewrites the ids in any packet, asking the member for whatever that takes. */
public final class Translator {
    private final Roster roster;
    private final PortableValues portables;
    private final Numbering<Slot> slots = new Numbering<>();

    public Translator(Roster roster) {
        this.roster = roster;
        this.portables = new PortableValues(roster);
    }

    public PortableValues portables() {
        return portables;
    }

    /** Asks a member in the debugger's ids. */
    public Promise<Struct> call(Peer peer, Command command, Struct arguments) {
        return toMember(peer, arguments)
                .then(local -> peer.jvm().ask(command, local))
                .then(result -> toDebugger(peer, result));
    }

    public Promise<Struct> toMember(Peer peer, Struct struct) {
        return rewrite(struct, id -> switch (id.kind()) {
            case OBJECT -> portables.localId(peer, id.value());
            case TYPE -> roster.typeIn(peer, id.value()).map(LoadedType::localId);
            case METHOD, FIELD -> localSlot(peer, SlotKind.of(id), id.value());
        });
    }

    public Promise<Struct> toDebugger(Peer peer, Struct struct) {
        learnTypes(peer, struct);
        return rewrite(struct, id -> switch (id.kind()) {
            case OBJECT -> Promise.of(portables.relayId(peer, id.value()));
            case TYPE -> peer.types().describe(id.value()).map(LoadedType::relayId);
            case METHOD, FIELD -> relaySlot(peer, id);
        });
    }

    /** A type's methods or fields as this member has them, under ids that belong to the type asked about. */
    public Promise<Struct> listSlots(Peer peer, long type, SlotKind kind) {
        return roster.typeIn(peer, type)
                .then(local -> local.table(kind))
                .map(table -> Struct.of(
                        ROWS,
                        table.rows().stream()
                                .map(row -> row.with(kind.key, slotId(type, Slot.of(row))))
                                .toList()));
    }

    /** The first character of a field's descriptor. */
    public int tagOfField(long field) {
        return slotOf(field, SlotKind.FIELDS).descriptor().charAt(0);
    }

    private static Promise<Struct> rewrite(Struct struct, Function<Id, Promise<Long>> translation) {
        List<Id> ids = struct.ids();
        return ids.isEmpty()
                ? Promise.of(struct)
                : Promise.each(ids, id -> id.value() == 0 ? Promise.of(0L) : translation.apply(id))
                        .map(struct::withIds);
    }

    /** Spares a question for each type that comes with its signature. */
    private static void learnTypes(Peer peer, Struct struct) {
        if (struct.has(TYPE) && struct.has(SIGNATURE)) {
            peer.types().learn(struct.get(TYPE), struct.get(SIGNATURE));
        } else if (struct.has(ROWS)) {
            struct.get(ROWS).forEach(row -> learnTypes(peer, row));
        }
    }

    private Promise<Long> localSlot(Peer peer, SlotKind kind, long id) {
        Slot slot = slotOf(id, kind);
        return roster.typeIn(peer, RelayIds.typeOfSlot(id))
                .then(type -> type.table(kind))
                .map(table -> table.localIdOf(slot));
    }

    /** A method that its class no longer lists gets id 0, by which a JVM marks obsolete methods. */
    private Promise<Long> relaySlot(Peer peer, Id id) {
        return peer.types()
                .describe(id.owner())
                .then(type -> type.table(SlotKind.of(id))
                        .map(table -> table.slotOf(id.value())
                                .map(slot -> slotId(type.relayId(), slot))
                                .orElse(0L)));
    }

    private long slotId(long type, Slot slot) {
        return RelayIds.slot(type, slots.numberOf(slot));
    }

    private Slot slotOf(long id, SlotKind kind) {
        return slots.get(RelayIds.slotNumber(id), kind.errorIfUnknown);
    }
}
