package dev.sparkmaven.debug.relay.ids;

import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.member.Member;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The members that a debugger sees, and what must be remembered of those that have left. */
public final class Roster {
    private static final int DEPARTED_REMEMBERED = 256;
    private static final int LINE_TABLES_REMEMBERED = 2_000;

    private final SharedTypes sharedTypes = new SharedTypes();
    private final Map<Integer, Peer> peers = new LinkedHashMap<>();
    private final Map<Integer, Departed> departed = RecentMap.of(DEPARTED_REMEMBERED);
    private final Map<Long, Struct> lineTables = RecentMap.of(LINE_TABLES_REMEMBERED);
    private int lastNumber;
    private int focus;

    /** Debuggers keep asking about the types and threads that they have cached. */
    private record Departed(List<String> signatures, Map<Long, String> threadNames) {}

    public boolean isFull() {
        return lastNumber == RelayIds.MAX_MEMBER;
    }

    public Peer add(Member member) {
        Peer peer = new Peer(++lastNumber, member, sharedTypes);
        peers.put(peer.number(), peer);
        return peer;
    }

    public Optional<Peer> remove(Member member) {
        Optional<Peer> found = peers.values().stream()
                .filter(peer -> peer.member().equals(member))
                .findAny();
        found.ifPresent(peer -> {
            peers.remove(peer.number());
            departed.put(peer.number(), new Departed(peer.types().ownSignatures(), Map.copyOf(peer.threadNames())));
        });
        return found;
    }

    public SharedTypes sharedTypes() {
        return sharedTypes;
    }

    public Optional<Peer> peer(int number) {
        return Optional.ofNullable(peers.get(number));
    }

    public Optional<Peer> ownerOf(long object) {
        return peer(RelayIds.memberOfObject(object));
    }

    /** Notes where the user is working. This is a guess, so it decides only what no id decides. */
    public void focusOn(Peer peer) {
        focus = peer.number();
    }

    /** All members: the one in focus first, stalled ones last. */
    public List<Peer> peers() {
        return peers.values().stream()
                .sorted(Comparator.comparing((Peer peer) -> peer.member().link().isStalled())
                        .thenComparing(peer -> peer.number() != focus))
                .toList();
    }

    /** Asks all members at once, and gives the answers of those that neither fail nor stall. */
    public <T> Promise<List<T>> gather(Function<Peer, Promise<T>> question) {
        return Promise.each(
                        peers(),
                        peer -> peer.patiently(question.apply(peer))
                                .map(Optional::of)
                                .orElse(Optional.empty()))
                .map(answers -> answers.stream().flatMap(Optional::stream).toList());
    }

    /** The signature of a type that is shared, a member's, or a recently departed member's. */
    public String signatureOf(long type) {
        if (SharedTypes.isShared(type)) {
            return sharedTypes.nameOf(type).signature();
        }
        Peer owner = peers.get(RelayIds.memberOfType(type));
        if (owner != null) {
            return owner.types().own(type).signature();
        }
        Departed former = departed.get(RelayIds.memberOfType(type));
        if (former == null) {
            throw new JdwpException(ErrorCode.VM_DEAD);
        }
        return Numbering.nth(former.signatures(), RelayIds.typeNumber(type), ErrorCode.INVALID_OBJECT);
    }

    /** The type itself if it is this member's, or else the member's type of the same name. */
    public Promise<LoadedType> typeIn(Peer peer, long type) {
        return Promise.attempt(() -> RelayIds.memberOfType(type) == peer.number()
                ? Promise.of(peer.types().own(type))
                : peer.types().named(signatureOf(type)));
    }

    /** The members that may answer for a type, best first: its owner, the focus, those known to have its like. */
    List<Peer> candidatesFor(long type) {
        String signature = signatureOf(type);
        List<Peer> candidates = new ArrayList<>(peers());
        if (SharedTypes.isShared(type)) {
            String build = sharedTypes.nameOf(type).build();
            candidates.removeIf(peer -> !peer.member().identity().build().equals(build));
        } else {
            // Searching every member for each of a departed member's thousands of classes would take minutes.
            candidates.removeIf(peer -> !peer.types().knows(signature));
        }
        candidates.sort(Comparator.comparing((Peer peer) -> peer.number() != RelayIds.memberOfType(type))
                .thenComparing(peer -> peer.member().link().isStalled())
                .thenComparing(peer -> peer.number() != focus)
                .thenComparing(peer -> !peer.types().knows(signature)));
        return candidates;
    }

    /** The candidates that are known to have the type or its like. */
    List<Peer> holdersOf(long type) {
        String signature = signatureOf(type);
        return candidatesFor(type).stream()
                .filter(peer -> peer.types().knows(signature))
                .toList();
    }

    public void noteLineTable(long method, Struct table) {
        lineTables.put(method, table);
    }

    /** The line table that the debugger was last given for a method, by which it sets its breakpoints there. */
    public Optional<Struct> lastLineTableOf(long method) {
        return Optional.ofNullable(lineTables.get(method));
    }

    /** The name that the debugger was last given for a thread, or "". */
    public String lastNameOf(long thread) {
        Departed former = departed.get(RelayIds.memberOfObject(thread));
        return ownerOf(thread)
                .map(Peer::threadNames)
                .orElse(former == null ? Map.of() : former.threadNames())
                .getOrDefault(thread, "");
    }
}
