package dev.sparkmaven.debug.relay.ids;

import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.member.Jvm;
import dev.sparkmaven.debug.relay.net.Promise;
import org.jspecify.annotations.Nullable;

/** One copy of a type: what one class loader of one member has loaded. */
public final class LoadedType {
    private final Jvm jvm;
    private final long localId;
    private final long relayId;
    private final String signature;
    private @Nullable Promise<SlotTable> methods;
    private @Nullable Promise<SlotTable> fields;

    LoadedType(Jvm jvm, long localId, long relayId, String signature) {
        this.jvm = jvm;
        this.localId = localId;
        this.relayId = relayId;
        this.signature = signature;
    }

    public long localId() {
        return localId;
    }

    public long relayId() {
        return relayId;
    }

    public String signature() {
        return signature;
    }

    /** A hot swap may have changed the methods and their ids. */
    public void forgetMethods() {
        methods = null;
    }

    Promise<SlotTable> table(SlotKind kind) {
        if (kind == SlotKind.METHODS) {
            methods = reuseOrFetch(methods, kind);
            return methods;
        }
        fields = reuseOrFetch(fields, kind);
        return fields;
    }

    /** A failure is not kept: a class that was not yet prepared may be so now. */
    private Promise<SlotTable> reuseOrFetch(@Nullable Promise<SlotTable> known, SlotKind kind) {
        return known != null && !known.hasFailed()
                ? known
                : jvm.ask(kind.listing, Struct.of(TYPE, localId)).map(result -> new SlotTable(kind, result.get(ROWS)));
    }
}
