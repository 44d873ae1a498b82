package dev.sparkmaven.debug.relay;

import static dev.sparkmaven.debug.jdwp.Keys.COUNT;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.Cluster.Mode;
import dev.sparkmaven.debug.relay.net.Limits;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whoever breaks the rules loses their own connection and nothing else. */
class StrangerTest {
    @RegisterExtension
    final Cluster cluster = new Cluster();

    @ParameterizedTest
    @EnumSource
    void aJvmWithTheWrongTokenRunsUndebugged(Mode mode) throws Exception {
        cluster.open(mode);

        assertThat(cluster.start(cluster.launch("").withToken("guess")).compute(1))
                .isEqualTo(2);

        assertThat(cluster.listener().calls()).isEmpty();
    }

    @Test
    void badHandshakesAndBadLengthsCloseOnlyTheirOwnConnection() throws Exception {
        Relay relay = cluster.open();
        Debuggee driver = cluster.driver();
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");

        for (int port : List.of(relay.memberPort(), relay.debuggerPort())) {
            RawPeer browser = cluster.own(RawPeer.connect(port));
            browser.send("GET /".getBytes(StandardCharsets.US_ASCII));
            assertThat(browser.isHungUpOn()).isTrue();
        }
        for (int length : List.of(-1, 0, Packet.HEADER_BYTES - 1, Limits.STRANGER_PACKET_BYTES + 1)) {
            RawPeer stranger = cluster.own(RawPeer.greeted(relay.memberPort()));
            stranger.send(header(length));
            assertThat(stranger.isHungUpOn()).isTrue();
        }
        for (Packet packet : List.of(Packet.error(7, 0), Packet.command(1, Command.RESUME, Struct.EMPTY))) {
            RawPeer stranger = cluster.own(RawPeer.greeted(relay.memberPort()));
            stranger.send(packet);
            assertThat(stranger.isHungUpOn()).isTrue();
        }
        RawPeer secondDebugger = cluster.own(RawPeer.connect(relay.debuggerPort()));
        secondDebugger.sendHandshake();
        assertThat(secondDebugger.isHungUpOn()).isTrue();

        assertThat(Cluster.stop(session, driver, 1).localText("input")).isEqualTo("1");
    }

    @Test
    void propertiesWithoutEndCloseOnlyTheirOwnConnection() throws Exception {
        Relay relay = cluster.open();
        Debuggee driver = cluster.driver();
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        FakeJvm circular = new FakeJvm(
                cluster.own(RawPeer.greeted(relay.memberPort())),
                Map.of(1L, List.of(10L, 11L, 1L)),
                Map.of(10L, "unwanted"));

        assertThatIOException().isThrownBy(() -> circular.answerUpTo(11));

        assertThat(Cluster.stop(session, driver, 1).localText("input")).isEqualTo("1");
    }

    @Test
    void silentConnectionsAreClosedAndOnlyDelayAMemberWhenThereAreTooMany() throws Exception {
        Relay relay = cluster.open();
        Debuggee driver = cluster.driver();
        List<RawPeer> silent = new ArrayList<>(List.of(cluster.own(RawPeer.connect(relay.debuggerPort()))));
        for (int i = 0; i < Limits.STRANGERS; i++) {
            silent.add(cluster.own(RawPeer.connect(relay.memberPort())));
        }
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        assertThat(Cluster.stop(session, driver, 1).localText("input")).isEqualTo("1");

        assertThat(Cluster.stop(session, cluster.executor(1), 2).localText("input"))
                .isEqualTo("2");

        for (RawPeer peer : silent) {
            assertThat(peer.isHungUpOn()).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDebuggerThatSendsAnOversizedPacketIsDetached(Mode mode) throws Exception {
        Relay relay = cluster.open(mode);
        Debuggee driver = cluster.driver();
        RawPeer debugger = cluster.own(RawPeer.greeted(relay.debuggerPort()));

        debugger.send(header(Limits.PACKET_BYTES + 1));

        assertThat(debugger.isHungUpOn()).isTrue();
        assertThat(driver.compute(1)).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource
    void disposingAnObjectTooOftenLeavesItsMemberAlive(Mode mode) throws Exception {
        Relay relay = cluster.open(mode);
        Debuggee driver = cluster.driver();
        RawPeer debugger = cluster.own(RawPeer.greeted(relay.debuggerPort()));
        Struct thread = Struct.of(OBJECT, Events.decode(debugger.read()).thread());
        debugger.ask(Command.OBJECT_DISABLE_COLLECTION, thread);

        debugger.ask(Command.DISPOSE_OBJECTS, Struct.of(ROWS, List.of(thread.with(COUNT, 1000))));
        debugger.ask(Command.RESUME, Struct.EMPTY);

        assertThat(driver.compute(1)).isEqualTo(2);
    }

    @Test
    void everyCommandWithRandomArgumentsGetsAReplyAndHarmsNothing() throws Exception {
        Relay relay = cluster.open();
        Debuggee driver = cluster.driver();
        RawPeer debugger = cluster.own(RawPeer.greeted(relay.debuggerPort()));
        Random random = new Random(20270102);

        for (Command command : EnumSet.complementOf(EnumSet.of(Command.DISPOSE, Command.EXIT))) {
            for (int length = 0; length < 48; length++) {
                byte[] body = new byte[length];
                for (int i = 0; i < length; i++) {
                    body[i] = (byte) (random.nextInt(6) == 0 ? random.nextInt() : 0);
                }
                Packet reply = debugger.exchange(new Packet(0, false, command.code(), ByteBuffer.wrap(body)));
                assertThat(reply.code()).isNotEqualTo(ErrorCode.VM_DEAD);
            }
        }
        assertThat(debugger.exchange(new Packet(0, false, 0xC701, ByteBuffer.allocate(3)))
                        .code())
                .isEqualTo(ErrorCode.NOT_IMPLEMENTED);
        debugger.close();

        assertThat(driver.compute(1)).isEqualTo(2);
    }

    private static byte[] header(int length) {
        return ByteBuffer.allocate(Packet.HEADER_BYTES).putInt(length).array();
    }
}
