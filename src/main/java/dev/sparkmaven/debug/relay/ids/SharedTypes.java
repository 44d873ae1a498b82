package dev.sparkmaven.debug.relay.ids;

import dev.sparkmaven.debug.jdwp.ErrorCode;
import java.util.HashMap;
import java.util.Map;

/**
 * The types that have one id for all members of the same JDK build. With a {@code String} class for each member, the
 * debugger itself would refuse to pass a string to a method.
 */
public final class SharedTypes {
    private final Numbering<Name> numbering = new Numbering<>();
    private final Map<Long, Integer> announcers = new HashMap<>();

    record Name(String build, String signature) {}

    SharedTypes() {}

    public static boolean isShared(long type) {
        return type != 0 && RelayIds.memberOfType(type) == RelayIds.RELAY;
    }

    /** Whether this member may tell the debugger that the type is loaded, which only one may do for a shared type. */
    public boolean announce(long type, Peer peer) {
        return !isShared(type) || announcers.computeIfAbsent(type, first -> peer.number()) == peer.number();
    }

    /** The debugger has been told that no member has such a type, so it must hear of the next that loads one. */
    public void retract(String signature) {
        announcers.keySet().removeIf(type -> nameOf(type).signature().equals(signature));
    }

    long idOf(String build, String signature) {
        return RelayIds.type(RelayIds.RELAY, numbering.numberOf(new Name(build, signature)));
    }

    Name nameOf(long type) {
        return numbering.get(RelayIds.typeNumber(type), ErrorCode.INVALID_OBJECT);
    }
}
