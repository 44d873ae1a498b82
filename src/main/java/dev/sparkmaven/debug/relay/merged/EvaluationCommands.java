package dev.sparkmaven.debug.relay.merged;

import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.METHOD;
import static dev.sparkmaven.debug.jdwp.Keys.NAME;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.OPTIONS;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.Value;
import dev.sparkmaven.debug.relay.events.Suspensions;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.ids.Router;
import dev.sparkmaven.debug.relay.ids.SharedTypes;
import dev.sparkmaven.debug.relay.ids.Signatures;
import dev.sparkmaven.debug.relay.ids.SlotKind;
import dev.sparkmaven.debug.relay.ids.Translator;
import dev.sparkmaven.debug.relay.net.Lane;
import dev.sparkmaven.debug.relay.net.Promise;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/** Working in a stopped thread: its frames and the methods called in it. This moves the focus to its member. */
final class EvaluationCommands {
    private static final String CLASS = "Ljava/lang/Class;";
    private static final String FOR_NAME = "(Ljava/lang/String;)" + CLASS;

    private final Roster roster;
    private final Translator translator;
    private final Router router;
    private final Suspensions suspensions;

    EvaluationCommands(Roster roster, Translator translator, Router router, Suspensions suspensions) {
        this.roster = roster;
        this.translator = translator;
        this.router = router;
        this.suspensions = suspensions;
    }

    void register(Handlers handlers) {
        for (Command command : Command.values()) {
            if (command.isInvocation()) {
                handlers.on(command, arguments -> inThread(arguments, peer -> invoke(peer, command, arguments)));
            }
        }
        for (Command command : List.of(Command.FRAME_GET_VALUES, Command.FRAME_SET_VALUES, Command.FRAME_THIS)) {
            handlers.on(command, arguments -> inThread(arguments, peer -> translator.call(peer, command, arguments)));
        }
    }

    private Promise<Struct> inThread(Struct arguments, Function<Peer, Promise<Struct>> action) {
        return router.route(arguments, peer -> {
            roster.focusOn(peer);
            return action.apply(peer);
        });
    }

    private Promise<Struct> invoke(Peer peer, Command command, Struct arguments) {
        suspensions.letGo(arguments.get(THREAD));
        Lane oneCallAtATime = new Lane();
        return Promise.all(
                        sharedTypesIn(arguments),
                        type -> roster.typeIn(peer, type)
                                .map(loaded -> Struct.EMPTY)
                                .ifAbsent(() -> oneCallAtATime.run(() -> load(peer, type, arguments))))
                .then(loaded -> translator.call(peer, command, arguments));
    }

    private List<Long> sharedTypesIn(Struct invocation) {
        return invocation.ids().stream()
                .map(id -> switch (id.kind()) {
                    case TYPE -> id.value();
                    case OBJECT -> translator.portables().typeNeededFor(id.value());
                    case METHOD, FIELD -> 0L;
                })
                .filter(SharedTypes::isShared)
                .distinct()
                .toList();
    }

    /** A debugger takes a shared type for loaded when any member has it, and so does not load it by itself. */
    private Promise<Struct> load(Peer peer, long type, Struct invocation) {
        String className = Signatures.className(roster.signatureOf(type));
        long name = translator.portables().string(StandardCharsets.UTF_8.encode(className));
        return peer.types()
                .named(CLASS)
                .then(classClass -> translator
                        .listSlots(peer, classClass.relayId(), SlotKind.METHODS)
                        .then(methods -> translator.call(
                                peer,
                                Command.CLASS_INVOKE,
                                Struct.ofColumn(VALUE, List.of(new Value(Value.OBJECT_TAG, name)))
                                        .with(TYPE, classClass.relayId())
                                        .with(THREAD, invocation.get(THREAD))
                                        .with(METHOD, forName(methods))
                                        .with(OPTIONS, invocation.get(OPTIONS)))));
    }

    private static long forName(Struct methods) {
        return methods.get(ROWS).stream()
                .filter(method -> method.get(NAME).equals("forName")
                        && method.get(SIGNATURE).equals(FOR_NAME))
                .findAny()
                .orElseThrow(() -> new JdwpException(ErrorCode.INVALID_METHODID))
                .get(METHOD);
    }
}
