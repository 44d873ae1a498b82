package dev.sparkmaven.debug.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jdi.Value;
import com.sun.jdi.event.VMDeathEvent;
import com.sun.jdi.event.VMDisconnectEvent;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.relay.Cluster.Mode;
import dev.sparkmaven.testing.Jdb;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import dev.sparkmaven.testing.Patience;
import dev.sparkmaven.testing.Spawned;
import java.net.BindException;
import java.net.ServerSocket;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Debuggers coming and going, in both modes. */
class AttachTest {
    @RegisterExtension
    final Cluster cluster = new Cluster();

    @ParameterizedTest
    @EnumSource
    void aDetachAtABreakpointLetsTheJobGoOnAndASecondDebuggerStopsItAgain(Mode mode) throws Exception {
        cluster.open(mode);
        Debuggee driver = cluster.driver();
        JdiSession first = cluster.debug(JdiClient.JDK, "sum");
        JdiStop stop = Cluster.stop(first, driver, 1);
        assertThat(stop.threadName()).isEqualTo(mode == Mode.ONE_JVM ? "main" : "[driver] main");
        first.vm().suspend();
        stop.thread().suspend();

        first.close();
        assertThat(driver.awaitResult()).isEqualTo(2);
        assertThat(driver.compute(2)).isEqualTo(4);

        JdiSession second = cluster.attach(JdiClient.ECLIPSE);
        second.breakAt(Program.TASK, Program.line("sum"));
        JdiStop again = Cluster.stop(second, driver, 3);
        assertThat(again.localText("doubled")).isEqualTo("6");
        again.resume();
        assertThat(driver.awaitResult()).isEqualTo(6);
        assertThat(cluster.listener().calls())
                .containsExactly("joined driver", "awaiting", "attached", "detached", "awaiting", "attached");
    }

    @ParameterizedTest
    @EnumSource
    void aKilledDebuggerLetsTheJobGoOn(Mode mode) throws Exception {
        cluster.open(mode);
        Debuggee driver = cluster.driver();
        Jdb jdb = cluster.jdb().awaitStart();
        jdb.stopAt(Program.TASK, Program.line("sum"));
        jdb.send("cont");
        driver.work(4);
        jdb.awaitBreakpoint();
        assertThat(jdb.print("doubled")).isEqualTo("8");

        jdb.close();

        assertThat(driver.awaitResult()).isEqualTo(8);
        assertThat(driver.compute(5)).isEqualTo(10);
    }

    @ParameterizedTest
    @EnumSource
    void closingTheRelayEndsTheSessionAndLetsTheJobGoOn(Mode mode) throws Exception {
        Relay relay = cluster.open(mode);
        Debuggee driver = cluster.driver();
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        Cluster.stop(session, driver, 1);

        relay.close();

        session.awaitEvent(VMDisconnectEvent.class);
        assertThat(session.events(VMDeathEvent.class)).hasSize(1);
        assertThat(driver.awaitResult()).isEqualTo(2);
        driver.send("exit");
        assertThat(driver.exitCode()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void withoutSuspendTheJobRunsAndADebuggerMayComeLater(Mode mode) throws Exception {
        cluster.open(Cluster.options(mode, 0, false, false, (candidate, executors) -> true));
        Debuggee driver = cluster.driver();
        assertThat(driver.compute(1)).isEqualTo(2);

        JdiSession session = cluster.attach();
        session.breakAt(Program.TASK, Program.line("sum"));

        assertThat(Cluster.stop(session, driver, 2).localText("input")).isEqualTo("2");
    }

    @ParameterizedTest
    @EnumSource
    void aListeningDebuggerIsDialledUntilItAnswersAndAgainAfterADetach(Mode mode) throws Exception {
        int port = Spawned.freePort();
        cluster.open(Cluster.options(mode, port, true, true, (candidate, executors) -> true));
        Debuggee driver = cluster.driver();
        Jdb jdb = cluster.own(Jdb.listen(port)).awaitStart();
        jdb.send("exit");
        assertThat(driver.compute(1)).isEqualTo(2);

        JdiSession session = cluster.own(JdiSession.listen(JdiClient.JDK, port));
        session.breakAt(Program.TASK, Program.line("sum"));

        assertThat(Cluster.stop(session, driver, 2).localText("input")).isEqualTo("2");
    }

    @ParameterizedTest
    @EnumSource
    void aDetachDuringACallLeavesNothingSuspended(Mode mode) throws Exception {
        cluster.open(mode);
        Debuggee driver = cluster.driver();
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        JdiStop stop = Cluster.stop(session, driver, 1);
        CompletableFuture<Value> call = Calls.blockIn(stop, driver);

        session.close();
        cluster.listener().await("detached");
        driver.send("the line that ends the call");

        assertThat(driver.awaitResult()).isEqualTo(2);
        assertThat(call).failsWithin(Patience.LIMIT);
    }

    @ParameterizedTest
    @EnumSource
    void aDetachUndoesTheSuspensionByACallThatOutlastedAResume(Mode mode) throws Exception {
        cluster.open(mode);
        Debuggee driver = cluster.driver();
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        JdiStop stop = Cluster.stop(session, driver, 1);
        CompletableFuture<Value> call = Calls.blockIn(stop, driver);
        session.vm().resume();
        // The answer shows that the JVM has taken the resume before the call ends.
        assertThat(stop.thread().suspendCount()).isZero();
        driver.send("the line that ends the call");
        assertThat(call).succeedsWithin(Patience.LIMIT);

        session.close();

        assertThat(driver.awaitResult()).isEqualTo(2);
    }

    @Test
    void aDebuggerMayAttachBeforeTheFirstMember() throws Exception {
        Relay relay = cluster.open();
        RawPeer debugger = cluster.own(RawPeer.connect(relay.debuggerPort()));
        debugger.sendHandshake();

        cluster.driver();

        debugger.awaitHandshake();
        assertThat(Events.decode(debugger.read()).include(EventKind.VM_START)).isTrue();
    }

    @Test
    void onceADebuggerHasLeftNewMembersDoNotWait() throws Exception {
        cluster.open();
        cluster.driver();
        cluster.attach().close();
        cluster.listener().await("detached");

        assertThat(cluster.executor(1).compute(3)).isEqualTo(6);
    }

    @Test
    void terminatingAsksTheOwnerAndKeepsTheJobSuspended() throws Exception {
        Relay relay = cluster.open();
        Debuggee driver = cluster.driver();
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        Cluster.stop(session, driver, 1);

        session.vm().exit(1);
        cluster.listener().await("exit");
        Debuggee late = cluster.executor(1);

        assertThat(cluster.listener().calls()).doesNotContain("detached");
        assertThat(driver.output() + late.output()).doesNotContain("result");
        relay.close();
        assertThat(driver.awaitResult()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theOnlyJvmEndsTheSessionWithOneDeathEvent(boolean killed) throws Exception {
        cluster.open(Mode.ONE_JVM);
        Debuggee driver = cluster.driver();
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");

        if (killed) {
            cluster.kill(driver);
        } else {
            driver.send("exit");
        }

        session.awaitEvent(VMDisconnectEvent.class);
        assertThat(session.events(VMDeathEvent.class)).hasSize(1);
    }

    @Test
    void aBusyDebuggerPortIsReported() throws Exception {
        ServerSocket taken = cluster.own(new ServerSocket(0, 1, Cluster.LOOPBACK));

        assertThatThrownBy(() -> cluster.open(Cluster.options(
                        Mode.MANY_JVMS, taken.getLocalPort(), false, true, (candidate, executors) -> true)))
                .isInstanceOf(BindException.class);
    }
}
