package dev.sparkmaven.debug.relay.ids;

import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Struct;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The methods or the fields of one class in one member. */
final class SlotTable {
    private final SlotKind kind;
    private final List<Struct> rows;
    private final Map<Long, Slot> byLocalId = new HashMap<>();
    private final Map<Slot, Long> localIds = new HashMap<>();

    SlotTable(SlotKind kind, List<Struct> rows) {
        this.kind = kind;
        this.rows = rows;
        for (Struct row : rows) {
            byLocalId.put(row.get(kind.key), Slot.of(row));
            localIds.put(Slot.of(row), row.get(kind.key));
        }
    }

    List<Struct> rows() {
        return rows;
    }

    Optional<Slot> slotOf(long localId) {
        return Optional.ofNullable(byLocalId.get(localId));
    }

    long localIdOf(Slot slot) {
        Long id = localIds.get(slot);
        if (id == null) {
            throw new JdwpException(kind.errorIfUnknown);
        }
        return id;
    }
}
