package dev.sparkmaven.debug.relay;

import static dev.sparkmaven.debug.jdwp.Keys.BYTES;
import static dev.sparkmaven.debug.jdwp.Keys.DESCRIPTION;
import static dev.sparkmaven.debug.jdwp.Keys.ELEMENTS;
import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.FLAGS;
import static dev.sparkmaven.debug.jdwp.Keys.LENGTH;
import static dev.sparkmaven.debug.jdwp.Keys.MAJOR;
import static dev.sparkmaven.debug.jdwp.Keys.MINOR;
import static dev.sparkmaven.debug.jdwp.Keys.MODIFIER_BITS;
import static dev.sparkmaven.debug.jdwp.Keys.NAME;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.STATUS;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE_TAG;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE;
import static dev.sparkmaven.debug.jdwp.Keys.VM_VERSION;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.Elements;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import dev.sparkmaven.debug.jdwp.Value;
import dev.sparkmaven.debug.relay.member.Identity;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Answers the relay's first questions in ways that no real JVM can be made to. Its system properties are one bucket.
 *
 * @param nodes the ids of key, value and next node, by the node's id; the bucket starts with node 1
 * @param strings the strings that it gives away; a question about another stays unanswered
 */
record FakeJvm(RawPeer peer, Map<Long, List<Long>> nodes, Map<Long, String> strings) {
    /** Answers until it has given away this string, and throws if the relay hangs up before. */
    void answerUpTo(long lastString) throws IOException {
        Events start = new Events(
                SuspendPolicy.ALL, List.of(EventKind.VM_START.event(0).with(THREAD, 1L)));
        peer.send(start.toPacket(1));
        for (long string = 0; string != lastString; ) {
            Packet question = peer.read();
            Command command = Command.withCode(question.code()).orElseThrow();
            Struct arguments = command.arguments().decode(question.body());
            string = command == Command.STRING_VALUE ? arguments.get(OBJECT) : 0;
            if (string == 0 || strings.containsKey(string)) {
                peer.send(Packet.reply(question.id(), command, answer(command, arguments)));
            }
        }
    }

    private Struct answer(Command command, Struct arguments) {
        return switch (command) {
            case ID_SIZES -> Identity.ID_SIZES;
            case VERSION ->
                Struct.of(DESCRIPTION, "")
                        .with(MAJOR, 17)
                        .with(MINOR, 0)
                        .with(VM_VERSION, "")
                        .with(NAME, "");
            case CAPABILITIES_NEW -> Struct.of(FLAGS, ByteBuffer.allocate(32));
            case CLASSES_BY_SIGNATURE ->
                Struct.of(ROWS, List.of(Struct.of(TYPE_TAG, 1).with(TYPE, 1L).with(STATUS, 0)));
            case TYPE_FIELDS ->
                Struct.of(
                        ROWS,
                        Stream.of("props", "map", "table", "key", "val", "next")
                                .map(name -> Struct.of(FIELD, 1L)
                                        .with(NAME, name)
                                        .with(SIGNATURE, "")
                                        .with(MODIFIER_BITS, 0))
                                .toList());
            case TYPE_GET_VALUES, OBJECT_GET_VALUES ->
                Struct.ofColumn(
                        VALUE,
                        objects(arguments.get(ROWS).size() == 1 ? List.of(1L) : nodes.get(arguments.get(OBJECT))));
            case ARRAY_LENGTH -> Struct.of(LENGTH, 1);
            case ARRAY_GET_VALUES ->
                Struct.of(ELEMENTS, new Elements.References(Value.OBJECT_TAG, objects(List.of(1L))));
            case STRING_VALUE -> Struct.of(BYTES, StandardCharsets.UTF_8.encode(strings.get(arguments.get(OBJECT))));
            default -> throw new AssertionError("Asked before admission: " + command);
        };
    }

    private static List<Value> objects(List<Long> ids) {
        return ids.stream().map(id -> new Value(Value.OBJECT_TAG, id)).toList();
    }
}
