package dev.sparkmaven.debug.relay;

import static dev.sparkmaven.debug.jdwp.Keys.ANSWER;
import static dev.sparkmaven.debug.jdwp.Keys.BYTES;
import static dev.sparkmaven.debug.jdwp.Keys.COUNT;
import static dev.sparkmaven.debug.jdwp.Keys.ELEMENTS;
import static dev.sparkmaven.debug.jdwp.Keys.FIRST;
import static dev.sparkmaven.debug.jdwp.Keys.LENGTH;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.Elements;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Values that the debugger has created. JDI disposes of them whenever its own collector has run, and sends one command
 * at a time, so the packets are written out here.
 */
class CreatedValuesTest {
    @RegisterExtension
    final Cluster cluster = new Cluster();

    private Debuggee first;
    private RawPeer debugger;
    private long word;
    private long array;

    @BeforeEach
    void putAStringIntoAnArray() throws IOException {
        Relay relay = cluster.open();
        first = cluster.executor(1);
        debugger = cluster.own(RawPeer.greeted(relay.debuggerPort()));
        word = debugger.ask(Command.CREATE_STRING, Struct.of(BYTES, UTF_8.encode("word")))
                .get(OBJECT);
        long type = debugger.ask(Command.CLASSES_BY_SIGNATURE, Struct.of(SIGNATURE, "[Ljava/lang/Object;"))
                .column(TYPE)
                .get(0);
        array = debugger.ask(Command.ARRAY_NEW_INSTANCE, Struct.of(TYPE, type).with(LENGTH, 1))
                .get(VALUE)
                .bits();
        Elements elements = new Elements.References(Value.OBJECT_TAG, List.of(new Value(Value.OBJECT_TAG, word)));
        debugger.ask(
                Command.ARRAY_SET_VALUES,
                Struct.of(OBJECT, array).with(FIRST, 0).with(ELEMENTS, elements));
    }

    @Test
    void aValueLastsUntilEveryMentionOfItIsDisposedOf() throws IOException {
        assertThat(element()).isEqualTo(word);
        disposeOnce(array);

        disposeOnce(word);
        assertThat(textOf(word)).isEqualTo("word");

        disposeOnce(word);
        assertThat(debugger.ask(Command.OBJECT_IS_COLLECTED, Struct.of(OBJECT, word))
                        .get(ANSWER))
                .isTrue();
    }

    @Test
    void anArrayKeepsItsElementsForOtherMembers() throws IOException {
        disposeOnce(word);
        cluster.executor(2);
        cluster.kill(first);

        assertThat(textOf(element())).isEqualTo("word");
    }

    @Test
    void noCommandSeesAnArrayWhileItIsFilledInAnotherMember() throws IOException {
        cluster.executor(2);
        cluster.kill(first);
        ByteArrayOutputStream atOnce = new ByteArrayOutputStream();
        for (int id : List.of(101, 102)) {
            atOnce.write(Packet.command(id, Command.ARRAY_GET_VALUES, wholeArray())
                    .toBytes()
                    .array());
        }

        debugger.send(atOnce.toByteArray());

        assertThat(List.of(debugger.readReply(), debugger.readReply()))
                .map(reply -> Command.ARRAY_GET_VALUES.result().decode(reply.body()))
                .map(elements -> elements.ids().get(0).value())
                .containsExactly(word, word);
    }

    private Struct wholeArray() {
        return Struct.of(OBJECT, array).with(FIRST, 0).with(LENGTH, 1);
    }

    private long element() throws IOException {
        return debugger.ask(Command.ARRAY_GET_VALUES, wholeArray()).ids().get(0).value();
    }

    private String textOf(long string) throws IOException {
        Struct text = debugger.ask(Command.STRING_VALUE, Struct.of(OBJECT, string));
        return UTF_8.decode(text.get(BYTES)).toString();
    }

    private void disposeOnce(long object) throws IOException {
        debugger.ask(
                Command.DISPOSE_OBJECTS,
                Struct.of(ROWS, List.of(Struct.of(OBJECT, object).with(COUNT, 1))));
    }
}
