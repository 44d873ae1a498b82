package dev.sparkmaven.debug.relay.ids;

import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.member.Jvm;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The types of one member that have come up so far. */
public final class LoadedTypes {
    private final Jvm jvm;
    private final int member;
    private final String build;
    private final SharedTypes shared;
    private final List<LoadedType> unshared = new ArrayList<>();
    private final Map<Long, LoadedType> byLocalId = new HashMap<>();
    private final Map<String, LoadedType> latestBySignature = new HashMap<>();
    private final Map<Long, Promise<LoadedType>> beingDescribed = new HashMap<>();

    LoadedTypes(Jvm jvm, int member, String build, SharedTypes shared) {
        this.jvm = jvm;
        this.member = member;
        this.build = build;
        this.shared = shared;
    }

    public LoadedType learn(long localId, String signature) {
        return byLocalId.computeIfAbsent(localId, id -> {
            boolean isShared = Signatures.isShared(signature);
            long relayId = isShared ? shared.idOf(build, signature) : RelayIds.type(member, unshared.size() + 1);
            // Members load mostly the same classes, and their names are most of the relay's memory.
            LoadedType type = new LoadedType(jvm, id, relayId, signature.intern());
            if (!isShared) {
                unshared.add(type);
            }
            latestBySignature.put(type.signature(), type);
            return type;
        });
    }

    public Promise<LoadedType> describe(long localId) {
        LoadedType known = byLocalId.get(localId);
        if (known != null) {
            return Promise.of(known);
        }
        Promise<LoadedType> described = beingDescribed.computeIfAbsent(
                localId,
                id -> jvm.ask(Command.TYPE_SIGNATURE, Struct.of(TYPE, id)).map(type -> learn(id, type.get(SIGNATURE))));
        described.whenSettled(() -> beingDescribed.remove(localId));
        return described;
    }

    /** Asks for every prepared type of that name. */
    public Promise<List<LoadedType>> copiesOf(String signature) {
        return jvm.ask(Command.CLASSES_BY_SIGNATURE, Struct.of(SIGNATURE, signature))
                .map(result -> result.column(TYPE).stream()
                        .map(id -> learn(id, signature))
                        .toList());
    }

    /** Some type of that name. A member that has none counts as absent, so that another can be asked. */
    public Promise<LoadedType> named(String signature) {
        LoadedType known = latestBySignature.get(signature);
        return known != null
                ? Promise.of(known)
                : copiesOf(signature)
                        .then(copies ->
                                copies.isEmpty() ? Promise.failed(ErrorCode.VM_DEAD) : Promise.of(copies.get(0)));
    }

    boolean knows(String signature) {
        return latestBySignature.containsKey(signature);
    }

    LoadedType own(long relayId) {
        return Numbering.nth(unshared, RelayIds.typeNumber(relayId), ErrorCode.INVALID_OBJECT);
    }

    /** The signatures of the member's own types, in the order of their numbers. */
    List<String> ownSignatures() {
        return unshared.stream().map(LoadedType::signature).toList();
    }
}
