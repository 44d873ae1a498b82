package dev.sparkmaven.debug.relay.merged;

import static dev.sparkmaven.debug.jdwp.Keys.ANSWER;
import static dev.sparkmaven.debug.jdwp.Keys.END_INDEX;
import static dev.sparkmaven.debug.jdwp.Keys.GENERIC_SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.METHOD;
import static dev.sparkmaven.debug.jdwp.Keys.MODIFIER_BITS;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.START_INDEX;
import static dev.sparkmaven.debug.jdwp.Keys.STATUS;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.ids.RelayIds;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.ids.Router;
import dev.sparkmaven.debug.relay.ids.SharedTypes;
import dev.sparkmaven.debug.relay.ids.SlotKind;
import dev.sparkmaven.debug.relay.ids.Translator;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Questions about types. A live class of the same name answers for that of a departed member. If there is none, the
 * class looks empty, so that a debugger can still go through all the classes it has cached.
 */
final class TypeCommands {
    private static final int VERIFIED_PREPARED_INITIALIZED = 7;
    private static final Struct NO_ROWS = Struct.of(ROWS, List.of());
    private static final Struct NO_OBJECT = Struct.of(OBJECT, 0L);

    private static final Map<Command, Struct> EMPTY_CLASS = Map.of(
            Command.TYPE_MODIFIERS, Struct.of(MODIFIER_BITS, 0),
            Command.TYPE_NESTED_TYPES, NO_ROWS,
            Command.TYPE_INTERFACES, NO_ROWS,
            Command.TYPE_STATUS, Struct.of(STATUS, VERIFIED_PREPARED_INITIALIZED),
            Command.CLASS_SUPERCLASS, Struct.of(TYPE, 0L),
            Command.METHOD_IS_OBSOLETE, Struct.of(ANSWER, false));

    private static final Struct NO_LINES = NO_ROWS.with(START_INDEX, 0L).with(END_INDEX, 0L);

    /** The answers are ids of the member that gives them, so no other answers for one that is merely stalled. */
    private static final Set<Command> RELATIVES =
            Set.of(Command.TYPE_LOADER, Command.TYPE_NESTED_TYPES, Command.TYPE_INTERFACES, Command.CLASS_SUPERCLASS);

    private static final List<Command> OPTIONAL_INFORMATION = List.of(
            Command.TYPE_SOURCE_FILE,
            Command.TYPE_SOURCE_DEBUG_EXTENSION,
            Command.METHOD_VARIABLES,
            Command.METHOD_VARIABLES_GENERIC);

    private static final Map<Command, SlotKind> SLOT_LISTINGS = Map.of(
            Command.TYPE_METHODS, SlotKind.METHODS,
            Command.TYPE_METHODS_GENERIC, SlotKind.METHODS,
            Command.TYPE_FIELDS, SlotKind.FIELDS,
            Command.TYPE_FIELDS_GENERIC, SlotKind.FIELDS);

    private final Roster roster;
    private final Translator translator;
    private final Router router;

    TypeCommands(Roster roster, Translator translator, Router router) {
        this.roster = roster;
        this.translator = translator;
        this.router = router;
    }

    void register(Handlers handlers) {
        EMPTY_CLASS.forEach((command, absent) ->
                handlers.on(command, arguments -> ask(command, arguments).ifAbsent(() -> Promise.of(absent))));
        OPTIONAL_INFORMATION.forEach(command -> handlers.on(
                command,
                arguments -> ask(command, arguments).ifAbsent(() -> Promise.failed(ErrorCode.ABSENT_INFORMATION))));
        SLOT_LISTINGS.forEach((command, kind) -> handlers.on(
                command,
                arguments -> router.routeToAnyCopy(
                                arguments, peer -> translator.listSlots(peer, arguments.get(TYPE), kind))
                        .ifAbsent(() -> Promise.of(NO_ROWS))));
        handlers.on(Command.METHOD_LINE_TABLE, this::lineTable);
        handlers.answer(Command.TYPE_SIGNATURE, this::signature);
        handlers.on(
                Command.TYPE_SIGNATURE_GENERIC,
                arguments -> ask(Command.TYPE_SIGNATURE_GENERIC, arguments)
                        .ifAbsent(() -> Promise.of(signature(arguments))));
        handlers.on(
                Command.TYPE_LOADER,
                arguments -> SharedTypes.isShared(arguments.get(TYPE))
                        ? Promise.of(NO_OBJECT)
                        : ask(Command.TYPE_LOADER, arguments).ifAbsent(() -> Promise.of(NO_OBJECT)));
        handlers.on(Command.CLASS_SET_VALUES, this::setStatics);
    }

    private Promise<Struct> ask(Command command, Struct arguments) {
        return RELATIVES.contains(command)
                ? router.call(command, arguments)
                : router.routeToAnyCopy(arguments, peer -> translator.call(peer, command, arguments));
    }

    private Promise<Struct> lineTable(Struct arguments) {
        return ask(Command.METHOD_LINE_TABLE, arguments)
                .map(table -> {
                    roster.noteLineTable(arguments.get(METHOD), table);
                    return table;
                })
                .ifAbsent(() -> Promise.of(NO_LINES));
    }

    private Struct signature(Struct arguments) {
        return Struct.of(SIGNATURE, roster.signatureOf(arguments.get(TYPE))).with(GENERIC_SIGNATURE, "");
    }

    /** No class stands in for a write, which would change another JVM than the user meant. */
    private Promise<Struct> setStatics(Struct arguments) {
        long type = arguments.get(TYPE);
        return router.route(
                arguments,
                peer -> SharedTypes.isShared(type) || RelayIds.memberOfType(type) == peer.number()
                        ? translator.call(peer, Command.CLASS_SET_VALUES, arguments)
                        : Promise.failed(ErrorCode.INVALID_OBJECT));
    }
}
