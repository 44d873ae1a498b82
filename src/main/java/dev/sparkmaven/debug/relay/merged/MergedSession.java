package dev.sparkmaven.debug.relay.merged;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.events.Announcer;
import dev.sparkmaven.debug.relay.events.EventFlow;
import dev.sparkmaven.debug.relay.events.HotSwaps;
import dev.sparkmaven.debug.relay.events.Requests;
import dev.sparkmaven.debug.relay.events.Suspensions;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.RelayIds;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.ids.Router;
import dev.sparkmaven.debug.relay.ids.Translator;
import dev.sparkmaven.debug.relay.member.Member;
import dev.sparkmaven.debug.relay.net.Promise;
import dev.sparkmaven.debug.relay.session.Debugger;
import dev.sparkmaven.debug.relay.session.Session;
import java.util.List;
import java.util.function.Consumer;

/** Shows any number of members, none included, as one JVM. */
public final class MergedSession implements Session {
    private final Debugger debugger;
    private final Consumer<String> warnings;
    private final Roster roster = new Roster();
    private final Translator translator = new Translator(roster);
    private final Router router = new Router(roster, translator);
    private final Handlers handlers = new Handlers(router);
    private final Requests requests;
    private final Suspensions suspensions;
    private final HotSwaps hotSwaps;
    private final EventFlow eventFlow;
    private final Announcer announcer;
    private final WholeVmCommands wholeVm;

    public MergedSession(Debugger debugger, List<Member> members, JdkProfile profile, Consumer<String> warnings) {
        this.debugger = debugger;
        this.warnings = warnings;
        this.requests = new Requests(roster, translator, router, warnings);
        this.suspensions = new Suspensions(roster, debugger);
        this.hotSwaps = new HotSwaps(roster, requests, warnings);
        this.eventFlow = new EventFlow(roster, translator, requests, suspensions, hotSwaps);
        this.announcer = new Announcer(roster, translator, requests, debugger);
        this.wholeVm = new WholeVmCommands(roster, translator, announcer);
        registerHandlers(profile);
        begin(members);
    }

    /** A member's absence becomes INVALID_OBJECT, since debuggers take VM_DEAD for the end of the session. */
    @Override
    public void handle(Packet packet) {
        Promise<Packet> reply = Promise.attempt(() -> {
            Command command = Command.withCode(packet.code())
                    .filter(known -> known != Command.EVENTS)
                    .orElseThrow(() -> new JdwpException(ErrorCode.NOT_IMPLEMENTED));
            Struct arguments = command.arguments().decode(packet.body(), translator::tagOfField);
            return handlers.run(command, arguments).map(result -> Packet.reply(packet.id(), command, result));
        });
        debugger.answer(packet, reply.ifAbsent(() -> Promise.failed(ErrorCode.INVALID_OBJECT)));
    }

    @Override
    public void join(Member member) {
        if (roster.isFull()) {
            warnings.accept(member.label() + " runs undebugged, as one debugger can see only " + RelayIds.MAX_MEMBER
                    + " JVMs. Detach and attach again.");
            member.start();
            return;
        }
        boolean waiting = member.isWaitingAtStart();
        Peer peer = roster.add(member);
        peer.jvm().receiveEventsWith(events -> eventFlow.receive(peer, events));
        suspensions.join(peer);
        wholeVm.join(peer);
        peer.lane()
                .run(() -> Promise.all(
                                List.of(requests.join(peer), hotSwaps.join(peer), announcer.introduce(peer)),
                                step -> step.orElse(Struct.EMPTY))
                        .then(ready -> waiting ? peer.jvm().ask(Command.RESUME) : Promise.done()));
    }

    @Override
    public void leave(Member member) {
        roster.remove(member).ifPresent(peer -> {
            suspensions.leave(peer);
            announcer.bury(peer);
            requests.leave(peer);
            translator.portables().forget(peer);
        });
    }

    @Override
    public void reportDeath() {
        debugger.reportDeath();
    }

    @Override
    public void end() {
        roster.peers().forEach(peer -> peer.jvm().end());
    }

    private void registerHandlers(JdkProfile profile) {
        profile.register(handlers);
        wholeVm.register(handlers);
        new ThreadCommands(roster, translator, router, suspensions).register(handlers);
        new TypeCommands(roster, translator, router).register(handlers);
        new ValueCommands(roster, translator, router).register(handlers);
        new EvaluationCommands(roster, translator, router, suspensions).register(handlers);
        handlers.on(Command.SUSPEND, arguments -> suspensions.pause());
        handlers.on(Command.RESUME, arguments -> suspensions.resume());
        handlers.on(Command.REDEFINE_CLASSES, hotSwaps::redefine);
        handlers.on(Command.REQUEST_SET, requests::set);
        handlers.on(Command.REQUEST_CLEAR, requests::clear);
        handlers.on(Command.REQUEST_CLEAR_BREAKPOINTS, arguments -> requests.clearBreakpoints());
    }

    /** Members that have waited for the debugger look like one JVM that is suspended at its start. */
    private void begin(List<Member> members) {
        boolean anyWaiting = members.stream().anyMatch(Member::isWaitingAtStart);
        if (anyWaiting) {
            suspensions.pause();
        }
        members.forEach(this::join);
        if (anyWaiting) {
            Peer first = roster.peers().get(0);
            debugger.reportStart(
                    RelayIds.object(first.number(), first.member().identity().mainThread()));
        }
    }
}
