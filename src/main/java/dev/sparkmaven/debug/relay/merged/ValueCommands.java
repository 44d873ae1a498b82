package dev.sparkmaven.debug.relay.merged;

import static dev.sparkmaven.debug.jdwp.Keys.ANSWER;
import static dev.sparkmaven.debug.jdwp.Keys.BYTES;
import static dev.sparkmaven.debug.jdwp.Keys.COUNT;
import static dev.sparkmaven.debug.jdwp.Keys.ELEMENTS;
import static dev.sparkmaven.debug.jdwp.Keys.LENGTH;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.Elements;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.Value;
import dev.sparkmaven.debug.relay.ids.PortableValues;
import dev.sparkmaven.debug.relay.ids.RelayIds;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.ids.Router;
import dev.sparkmaven.debug.relay.ids.SharedTypes;
import dev.sparkmaven.debug.relay.ids.Translator;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.function.UnaryOperator;

/** Creating, filling, pinning and releasing objects, some of which are {@link PortableValues}. */
final class ValueCommands {
    private static final int ARRAY_TAG = '[';

    private final Roster roster;
    private final Translator translator;
    private final Router router;
    private final PortableValues portables;

    ValueCommands(Roster roster, Translator translator, Router router) {
        this.roster = roster;
        this.translator = translator;
        this.router = router;
        this.portables = translator.portables();
    }

    void register(Handlers handlers) {
        handlers.answer(Command.CREATE_STRING, arguments -> Struct.of(OBJECT, portables.string(arguments.get(BYTES))));
        forSharedTypes(
                handlers,
                Command.ARRAY_NEW_INSTANCE,
                arguments -> Struct.of(
                        VALUE, new Value(ARRAY_TAG, portables.array(arguments.get(TYPE), arguments.get(LENGTH)))));
        forSharedTypes(
                handlers,
                Command.TYPE_CLASS_OBJECT,
                arguments -> Struct.of(OBJECT, portables.classObject(arguments.get(TYPE))));
        handlers.on(
                Command.ARRAY_SET_VALUES,
                arguments -> withTypedElements(arguments).then(this::writeArray));
        handlers.on(
                Command.OBJECT_DISABLE_COLLECTION,
                arguments -> isPortable(arguments)
                        ? Promise.done()
                        : router.call(Command.OBJECT_DISABLE_COLLECTION, arguments));
        handlers.on(
                Command.OBJECT_ENABLE_COLLECTION,
                arguments -> isPortable(arguments)
                        ? Promise.done()
                        : router.call(Command.OBJECT_ENABLE_COLLECTION, arguments)
                                .ifAbsent(Promise::done));
        handlers.on(
                Command.OBJECT_IS_COLLECTED,
                arguments -> isPortable(arguments)
                        ? Promise.of(Struct.of(ANSWER, !portables.exists(arguments.get(OBJECT))))
                        : router.call(Command.OBJECT_IS_COLLECTED, arguments)
                                .ifAbsent(() -> Promise.of(Struct.of(ANSWER, true))));
        handlers.answer(Command.DISPOSE_OBJECTS, arguments -> {
            arguments.get(ROWS).forEach(row -> dispose(row.get(OBJECT), row.get(COUNT)));
            return Struct.EMPTY;
        });
    }

    private void forSharedTypes(Handlers handlers, Command command, UnaryOperator<Struct> answer) {
        handlers.on(
                command,
                arguments -> SharedTypes.isShared(arguments.get(TYPE))
                        ? Promise.of(answer.apply(arguments))
                        : router.call(command, arguments));
    }

    private static boolean isPortable(Struct arguments) {
        return PortableValues.isPortable(arguments.get(OBJECT));
    }

    /** Eight bytes may be a long, a double or an id. Only the array's type tells. */
    private Promise<Struct> withTypedElements(Struct write) {
        Elements elements = write.get(ELEMENTS);
        if (elements.tag() != 'J') {
            return Promise.of(write);
        }
        return router.call(Command.OBJECT_TYPE, Struct.of(OBJECT, write.get(OBJECT)))
                .map(type -> Value.isObject(roster.signatureOf(type.get(TYPE)).charAt(1))
                        ? write.with(ELEMENTS, elements.asReferences())
                        : write);
    }

    private Promise<Struct> writeArray(Struct write) {
        return router.route(
                write,
                peer -> translator.call(peer, Command.ARRAY_SET_VALUES, write).map(done -> {
                    if (isPortable(write)) {
                        portables.recordWrite(write, peer);
                    }
                    return done;
                }));
    }

    private void dispose(long object, int count) {
        portables.dispose(object, count);
        roster.ownerOf(object).ifPresent(peer -> peer.jvm().dispose(RelayIds.localObject(object)));
    }
}
