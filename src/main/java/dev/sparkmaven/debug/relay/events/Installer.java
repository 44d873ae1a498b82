package dev.sparkmaven.debug.relay.events;

import static dev.sparkmaven.debug.jdwp.Keys.METHOD;
import static dev.sparkmaven.debug.jdwp.Keys.STATUS;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.ids.LoadedType;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.SharedTypes;
import dev.sparkmaven.debug.relay.ids.Signatures;
import dev.sparkmaven.debug.relay.ids.Translator;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Puts request groups into members, and into each copy of a class that has the code they were made for. */
final class Installer {
    private final Translator translator;
    private final Consumer<String> warnings;
    private final Map<Peer, MemberRequests> members = new HashMap<>();

    Installer(Translator translator, Consumer<String> warnings) {
        this.translator = translator;
        this.warnings = warnings;
    }

    void add(Peer peer) {
        members.put(peer, new MemberRequests(peer));
    }

    void forget(Peer peer) {
        members.remove(peer);
    }

    MemberRequests in(Peer peer) {
        MemberRequests requests = members.get(peer);
        if (requests == null) {
            throw new JdwpException(ErrorCode.VM_DEAD);
        }
        return requests;
    }

    /** Covers the copies that the member has now, and watches for later ones. */
    Promise<Struct> install(RequestGroup group, Peer peer) {
        if (!group.appliesTo(peer)) {
            return Promise.done();
        }
        if (!group.isAnchored()) {
            return place(group, peer, 0);
        }
        String signature = group.anchor().signature();
        in(peer).watch(signature);
        return peer.types()
                .copiesOf(signature)
                .then(copies -> Promise.all(copies, copy -> cover(group, peer, copy, true)));
    }

    Promise<Struct> cover(RequestGroup group, Peer peer, LoadedType copy, boolean warnIfStale) {
        if (!group.appliesTo(peer) || !group.anchor().signature().equals(copy.signature())) {
            return Promise.done();
        }
        return codeOf(group.spec().movedTo(copy.relayId()), peer).then(code -> {
            if (code.equals(group.anchor().code())) {
                return place(group, peer, copy.relayId());
            }
            if (warnIfStale && !SharedTypes.isShared(copy.relayId()) && in(peer).markStale(copy.signature())) {
                warnings.accept(Signatures.className(copy.signature()) + " on "
                        + peer.member().label()
                        + " differs from the class in which a breakpoint was set, so that breakpoint was not"
                        + " copied to it."
                        + " Look for a stale jar on the class path.");
            }
            return Promise.done();
        });
    }

    void uninstall(Predicate<MemberRequests.Placement> which) {
        members.values().forEach(requests -> requests.remove(which));
    }

    /** The {@link RequestSpec#code} as this member has it. */
    Promise<Struct> codeOf(RequestSpec spec, Peer peer) {
        return spec.code(method -> translator
                .call(
                        peer,
                        Command.METHOD_LINE_TABLE,
                        Struct.of(TYPE, spec.anchor()).with(METHOD, method))
                .ifRefused(refusal -> Promise.of(Struct.of(STATUS, refusal.code()))));
    }

    private Promise<Struct> place(RequestGroup group, Peer peer, long copy) {
        if (!group.isOpen()) {
            return Promise.done();
        }
        Struct arguments = group.spec().movedTo(copy).argumentsFor(peer.member().identity());
        return in(peer).place(new MemberRequests.Placement(group, copy), () -> translator.toMember(peer, arguments))
                .map(id -> Struct.EMPTY);
    }
}
