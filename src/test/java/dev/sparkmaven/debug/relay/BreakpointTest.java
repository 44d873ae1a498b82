package dev.sparkmaven.debug.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jdi.ReferenceType;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.event.ModificationWatchpointEvent;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import dev.sparkmaven.testing.Jdb;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A request that is made once reaches every member. */
class BreakpointTest {
    private static final int THREAD_ONLY = EventRequest.SUSPEND_EVENT_THREAD;

    @RegisterExtension
    final Cluster cluster = new Cluster();

    private List<Debuggee> members;

    @BeforeEach
    void startTwoExecutors() throws IOException {
        cluster.open();
        members = new ArrayList<>(cluster.executors(2));
    }

    @Test
    void jdbStopsOncePerPassInEachMemberUntilTheBreakpointIsCleared() {
        Jdb jdb = cluster.jdb().awaitStart();
        jdb.stopAt(Program.TASK, Program.line("sum"));
        jdb.send("cont");
        members.forEach(member -> member.work(21));

        List<String> threads = new ArrayList<>();
        for (int hit = 0; hit < 2; hit++) {
            threads.add(jdb.awaitBreakpoint());
            assertThat(jdb.print("doubled")).isEqualTo("42");
            assertThat(jdb.print("this.greet(\"hi\")")).startsWith("\"hi executor ");
            if (hit == 1) {
                jdb.ask("threads", "(?s)Group \\[executor (\\d)\\] main:.*Group \\[executor (?!\\1)\\d\\] main:");
                jdb.ask("clear " + Program.TASK + ":" + Program.line("sum"), "Removed");
            }
            jdb.send("cont");
        }

        assertThat(threads).containsExactlyInAnyOrder("[executor 1] main", "[executor 2] main");
        for (Debuggee member : members) {
            assertThat(member.awaitResult()).isEqualTo(42);
            assertThat(member.compute(1)).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRequestForEachCopyStopsOncePerPassInALambda(JdiClient client) throws Exception {
        JdiSession session = cluster.debug(client, "lambda");
        members.add(cluster.executor(3));

        for (int pass = 1; pass <= 2; pass++) {
            for (Debuggee member : members) {
                JdiStop stop = Cluster.stop(session, member, pass);
                assertThat(stop.event().location().method().name()).startsWith("lambda$");
                assertThat(((BreakpointRequest) stop.event().request()).location())
                        .isEqualTo(stop.event().location());
                stop.resume();
                assertThat(member.awaitResult()).isEqualTo(2 * pass);
            }
        }
        session.clearBreakpoints();

        members.forEach(member -> assertThat(member.compute(5)).isEqualTo(10));
        assertThat(session.pendingStops()).isEmpty();
    }

    @Test
    void twoBreakpointsOnOneLineLiveApart() throws Exception {
        JdiSession session = running();
        BreakpointRequest first = breakpointInOneCopy(session);
        JdiSession.enable(first, THREAD_ONLY);
        BreakpointRequest second = breakpointInOneCopy(session);
        JdiSession.enable(second, THREAD_ONLY);

        first.disable();

        assertThat(Cluster.stop(session, members.get(1), 1).events())
                .singleElement()
                .matches(event -> event.request() == second);
    }

    @Test
    void aHitCountCountsOverAllMembers() throws Exception {
        JdiSession session = running();
        BreakpointRequest request = breakpointInOneCopy(session);
        request.addCountFilter(3);
        JdiSession.enable(request, EventRequest.SUSPEND_ALL);

        members.forEach(member -> assertThat(member.compute(1)).isEqualTo(2));
        Cluster.stop(session, members.get(1), 3).resume();

        assertThat(members.get(1).awaitResult()).isEqualTo(6);
        members.forEach(member -> assertThat(member.compute(1)).isEqualTo(2));
    }

    @Test
    void aThreadFilterKeepsABreakpointInItsMember() throws Exception {
        JdiSession session = running();
        BreakpointRequest request = breakpointInOneCopy(session);
        request.addThreadFilter(session.vm().allThreads().stream()
                .filter(thread -> thread.name().equals("[executor 2] main"))
                .findAny()
                .orElseThrow());
        JdiSession.enable(request, THREAD_ONLY);

        assertThat(members.get(0).compute(1)).isEqualTo(2);
        assertThat(Cluster.stop(session, members.get(1), 1).line()).isEqualTo(Program.line("sum"));
    }

    @ParameterizedTest
    @EnumSource
    void watchpointsAndExceptionBreakpointsOnOneCopyReachEveryMember(JdiClient client) throws Exception {
        JdiSession session = running(client);
        members.get(0).ask("fail", "caught");
        ReferenceType failure =
                session.vm().classesByName(Program.TASK + "$Failure").get(0);
        JdiSession.enable(session.requests().createExceptionRequest(failure, true, true), THREAD_ONLY);
        JdiSession.enable(
                session.requests()
                        .createModificationWatchpointRequest(oneCopy(session).fieldByName("total")),
                THREAD_ONLY);
        members.add(cluster.executor(3));

        for (Debuggee member : members) {
            JdiStop write = Cluster.stop(session, member, 7);
            ModificationWatchpointEvent change = (ModificationWatchpointEvent) write.event();
            assertThat(change.field().name()).isEqualTo("total");
            assertThat(JdiStop.text(change.valueToBe())).isEqualTo("14");
            write.resume();
            member.send("fail");
            JdiStop thrown = session.awaitStop();
            assertThat(thrown.threadName()).contains(member.label());
            assertThat(((ExceptionEvent) thrown.event()).exception().type().name())
                    .isEqualTo(failure.name());
            thrown.resume();
        }
    }

    @Test
    void aSourceNameFilterFindsTheClassInEveryMember() throws Exception {
        JdiSession session = cluster.attach();
        ClassPrepareRequest request = session.requests().createClassPrepareRequest();
        request.addSourceNameFilter("Task.java");
        JdiSession.enable(request, THREAD_ONLY);
        session.start();

        members.forEach(member -> member.compute(1));

        assertThat(session.events(ClassPrepareEvent.class))
                .filteredOn(event -> event.referenceType().name().equals(Program.TASK))
                .hasSize(2);
    }

    @Test
    void aBreakpointInAJdkClassIsSetOnceAndStopsEverywhere() throws Exception {
        JdiSession session = running();
        List<ReferenceType> copies = session.vm().classesByName("java.lang.Math");
        assertThat(copies).hasSize(1);
        JdiSession.enable(
                session.requests()
                        .createBreakpointRequest(copies.get(0)
                                .methodsByName("negateExact", "(I)I")
                                .get(0)
                                .location()),
                THREAD_ONLY);

        for (Debuggee member : members) {
            member.send("negate");
            assertThat(session.awaitStop().threadName()).isEqualTo("[" + member.label() + "] main");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aHotSwapOfOneCopyReachesEveryMemberAndLaterOnes(JdiClient client) throws Exception {
        JdiSession session = running(client);

        session.vm().redefineClasses(Map.of(oneCopy(session), Program.EDITED.taskBytes()));
        members.add(cluster.executor(3));
        members.forEach(member -> assertThat(member.compute(5)).isEqualTo(15));

        JdiSession.enable(breakpointInOneCopy(session), THREAD_ONLY);
        members.add(cluster.executor(4));
        for (Debuggee member : members) {
            assertThat(Cluster.stop(session, member, 2).localText("doubled")).isEqualTo("6");
        }
    }

    @Test
    void aBreakpointOutlivesAHotSwapThatKeepsItsLines() throws Exception {
        JdiSession session = running();
        JdiSession.enable(breakpointInOneCopy(session), THREAD_ONLY);
        ReferenceType other = session.vm().classesByName(Program.TASK).stream()
                .filter(copy -> !copy.equals(oneCopy(session)))
                .findAny()
                .orElseThrow();

        session.vm().redefineClasses(Map.of(other, Program.ORIGINAL.taskBytes()));

        for (Debuggee member : members) {
            assertThat(Cluster.stop(session, member, 2).localText("doubled")).isEqualTo("4");
        }
    }

    @Test
    void aRefusedHotSwapChangesNoMember() throws Exception {
        JdiSession session = running();

        assertThatThrownBy(() -> session.vm().redefineClasses(Map.of(oneCopy(session), new byte[] {1, 2, 3})))
                .isInstanceOf(ClassFormatError.class);

        assertThat(cluster.executor(3).compute(5)).isEqualTo(10);
    }

    @Test
    void aMemberWithOtherCodeGetsNoCopyAndTheUserIsWarned() throws Exception {
        JdiSession session = running();
        JdiSession.enable(breakpointInOneCopy(session), THREAD_ONLY);

        Debuggee stale = cluster.join(cluster.launch("3").running(Program.EDITED));

        assertThat(stale.compute(1)).isEqualTo(3);
        assertThat(cluster.listener().takeWarnings())
                .singleElement()
                .asString()
                .contains("job.Task on executor 3", "stale jar");
    }

    private JdiSession running() throws Exception {
        return running(JdiClient.JDK);
    }

    /** A session in which every member has loaded the task. */
    private JdiSession running(JdiClient client) throws Exception {
        JdiSession session = cluster.attach(client);
        session.start();
        members.forEach(member -> member.compute(0));
        return session;
    }

    private static ReferenceType oneCopy(JdiSession session) {
        return session.vm().classesByName(Program.TASK).stream()
                .min(Comparator.comparing(copy -> copy.classLoader().uniqueID()))
                .orElseThrow();
    }

    private static BreakpointRequest breakpointInOneCopy(JdiSession session) {
        return session.requests()
                .createBreakpointRequest(JdiSession.locations(oneCopy(session), Program.line("sum"))
                        .get(0));
    }
}
