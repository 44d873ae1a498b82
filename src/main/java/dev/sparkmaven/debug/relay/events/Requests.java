package dev.sparkmaven.debug.relay.events;

import static dev.sparkmaven.debug.jdwp.Keys.REQUEST;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.ids.LoadedType;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.ids.Router;
import dev.sparkmaven.debug.relay.ids.Translator;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The debugger's event requests. The relay numbers them and keeps them, so that later members get them too. */
public final class Requests {
    private final Roster roster;
    private final Router router;
    private final Installer installer;
    private final Set<RequestGroup> groups = new LinkedHashSet<>();
    private int lastId;

    public Requests(Roster roster, Translator translator, Router router, Consumer<String> warnings) {
        this.roster = roster;
        this.router = router;
        this.installer = new Installer(translator, warnings);
    }

    /** Answers once the request is in force in every member that responds. */
    public Promise<Struct> set(Struct arguments) {
        RequestSpec spec = new RequestSpec(arguments);
        int id = ++lastId;
        Struct result = Struct.of(REQUEST, id);
        if (spec.kind() == EventKind.VM_DEATH) {
            return Promise.of(result);
        }
        Promise<Struct> reply = new Promise<>();
        anchorOf(spec).when(anchor -> establish(id, spec, anchor, result, reply), failure -> {
            if (failure.isAbsence()) {
                // A request for code of which nothing is known any more is accepted and never fires.
                reply.complete(result);
            } else {
                reply.fail(failure);
            }
        });
        return reply;
    }

    /** Clearing any request clears its group, because jdb remembers only the last of its requests. */
    public Promise<Struct> clear(Struct arguments) {
        return remove(group -> group.holds(arguments.get(REQUEST)));
    }

    public Promise<Struct> clearBreakpoints() {
        return remove(group -> group.spec().kind() == EventKind.BREAKPOINT);
    }

    public Promise<Struct> join(Peer peer) {
        installer.add(peer);
        return Promise.all(groups, group -> installer.install(group, peer).orElse(Struct.EMPTY));
    }

    public void leave(Peer peer) {
        installer.forget(peer);
        remove(group -> group.spec().member() == peer.number());
    }

    MemberRequests in(Peer peer) {
        return installer.in(peer);
    }

    /** Gives a class that has just been prepared the requests of its other copies. */
    Promise<Struct> cover(Peer peer, LoadedType copy) {
        return Promise.all(
                groups, group -> installer.cover(group, peer, copy, true).orElse(Struct.EMPTY));
    }

    /** A hot swap deletes a class's breakpoints. This puts back those whose methods kept their lines. */
    Promise<Struct> restoreBreakpoints(Peer peer, LoadedType copy) {
        in(peer).remove(placed ->
                placed.copy() == copy.relayId() && placed.group().spec().kind() == EventKind.BREAKPOINT);
        return Promise.all(
                groups, group -> installer.cover(group, peer, copy, false).orElse(Struct.EMPTY));
    }

    /** Forgets a group whose hit count has run out, and takes it out of the members when the promise settles. */
    void expire(RequestGroup group, Promise<?> notBefore) {
        groups.remove(group);
        notBefore.whenSettled(() -> installer.uninstall(placed -> placed.group().equals(group)));
    }

    boolean anyOf(EventKind kind) {
        return groups.stream().anyMatch(group -> group.spec().kind() == kind);
    }

    /** A copy of a made-up event for each request that wants it. */
    List<Struct> addressed(Struct event) {
        return groups.stream()
                .filter(group ->
                        group.acknowledged().isSettled() && group.spec().admits(event))
                .map(group -> event.with(REQUEST, group.requestFor(0)))
                .toList();
    }

    private Promise<RequestGroup.Anchor> anchorOf(RequestSpec spec) {
        if (spec.anchor() == 0) {
            return Promise.of(RequestGroup.Anchor.NONE);
        }
        return router.routeToAnyCopy(Struct.of(TYPE, spec.anchor()), peer -> installer.codeOf(spec, peer))
                .ifAbsent(() -> spec.code(this::rememberedLineTable))
                .map(code -> new RequestGroup.Anchor(roster.signatureOf(spec.anchor()), code));
    }

    /** jdb sets a breakpoint in the copies that it has cached, and does not watch for new ones. */
    private Promise<Struct> rememberedLineTable(long method) {
        return roster.lastLineTableOf(method).map(Promise::of).orElseGet(() -> Promise.failed(ErrorCode.VM_DEAD));
    }

    private void establish(int id, RequestSpec spec, RequestGroup.Anchor anchor, Struct result, Promise<Struct> reply) {
        Optional<RequestGroup> existing =
                groups.stream().filter(group -> group.accepts(spec, anchor)).findFirst();
        RequestGroup group = existing.orElseGet(() -> new RequestGroup(spec, anchor));
        group.add(id, spec.anchor());
        if (existing.isPresent()) {
            group.acknowledged().whenSettled(() -> reply.complete(result));
            return;
        }
        groups.add(group);
        Promise<Struct> installed = installEverywhere(group);
        installed.when(done -> reply.complete(result), failure -> {
            remove(group::equals);
            reply.fail(failure);
        });
        // After the reply, which thus reaches the debugger before any event that has waited for this.
        installed.whenSettled(() -> group.acknowledged().complete(Struct.EMPTY));
    }

    /** Fails only if every member that answers refuses, as one of them may be an older JDK. */
    private Promise<Struct> installEverywhere(RequestGroup group) {
        List<JdwpException> refusals = new ArrayList<>();
        List<Peer> peers = roster.peers().stream().filter(group::appliesTo).toList();
        return Promise.each(
                        peers,
                        peer -> peer.patiently(installer.install(group, peer))
                                .map(done -> true)
                                .ifAbsent(() -> Promise.of(false))
                                .recover(refusal -> {
                                    refusals.add(refusal);
                                    return Promise.of(false);
                                }))
                .then(installed -> installed.contains(true) || refusals.isEmpty()
                        ? Promise.done()
                        : Promise.failed(refusals.get(0)));
    }

    private Promise<Struct> remove(Predicate<RequestGroup> which) {
        for (RequestGroup group : groups.stream().filter(which).toList()) {
            group.close();
            expire(group, Promise.done());
        }
        return Promise.done();
    }
}
