package dev.sparkmaven.debug.relay;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.ThreadReference;
import com.sun.jdi.request.EventRequest;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import dev.sparkmaven.testing.Patience;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Breakpoints that suspend everything, and members that do not respond. */
class SuspensionTest {
    @RegisterExtension
    final Cluster cluster = new Cluster();

    private List<Debuggee> members;
    private JdiSession session;

    private void breakWith(JdiClient client, int policy) throws Exception {
        cluster.open();
        members = cluster.executors(3);
        session = cluster.attach(client);
        session.breakAt(Program.TASK, Program.line("sum"), policy);
        session.start();
    }

    @ParameterizedTest
    @EnumSource
    void simultaneousHitsArriveOneAtATimeAndLeaveNothingSuspended(JdiClient client) throws Exception {
        breakWith(client, EventRequest.SUSPEND_ALL);
        for (int round = 0; round < 5; round++) {
            members.forEach(member -> member.work(1));
            Set<String> threads = new HashSet<>();
            for (int hit = 0; hit < 3; hit++) {
                JdiStop stop = session.awaitStop();
                threads.add(stop.threadName());
                assertThat(stop.thread().suspendCount()).isOne();
                assertThat(mainThreads()).hasSize(3).allMatch(ThreadReference::isSuspended);
                assertThat(session.pendingStops()).isEmpty();
                stop.resume();
            }
            assertThat(threads).hasSize(3);
            members.forEach(member -> assertThat(member.awaitResult()).isEqualTo(2));
        }
        assertThat(session.vm().allThreads()).noneMatch(ThreadReference::isSuspended);
    }

    @Test
    void aMemberThatJoinsDuringAStopWaitsAndThenStopsToo() throws Exception {
        breakWith(JdiClient.JDK, EventRequest.SUSPEND_ALL);
        JdiStop stop = Cluster.stop(session, members.get(0), 1);

        Debuggee joiner = cluster.executor(4);
        joiner.work(5);
        Patience.await("the end of the join")
                .until(() -> mainThreads().stream()
                                .filter(thread -> thread.suspendCount() == 1)
                                .count()
                        == 4);
        assertThat(session.vm().classesByName(Program.TASK)).hasSize(1);
        stop.resume();

        assertThat(session.awaitStop().localText("input")).isEqualTo("5");
    }

    @Test
    void aThreadThatIsResumedAloneDuringAStopCanStop() throws Exception {
        breakWith(JdiClient.JDK, EventRequest.SUSPEND_ALL);
        Cluster.stop(session, members.get(0), 1);

        mainThreads().stream()
                .filter(thread -> thread.name().contains("executor 2"))
                .forEach(ThreadReference::resume);

        assertThat(Cluster.stop(session, members.get(1), 2).localText("input")).isEqualTo("2");
    }

    @Test
    void aPauseHoldsEveryMemberUntilItIsResumed() throws Exception {
        breakWith(JdiClient.JDK, EventRequest.SUSPEND_EVENT_THREAD);
        session.clearBreakpoints();

        session.vm().suspend();
        assertThat(mainThreads()).hasSize(3).allMatch(ThreadReference::isSuspended);
        session.vm().resume();

        members.forEach(member -> assertThat(member.compute(1)).isEqualTo(2));
    }

    @Test
    void aStalledMemberStallsNoOtherAndCatchesUp() throws Exception {
        breakWith(JdiClient.JDK, EventRequest.SUSPEND_ALL);
        Debuggee stalled = members.get(2);
        ThreadReference stalledThread = mainThreads().stream()
                .filter(thread -> thread.name().contains(stalled.label()))
                .findAny()
                .orElseThrow();
        stalled.signal("STOP");

        JdiStop stop = Cluster.stop(session, members.get(0), 1);
        assertThat(mainThreads()).hasSize(2);
        assertThat(stalledThread.name()).isEqualTo("[executor 3] main");
        assertThat(JdiStop.text(stop.call(
                        stop.frame().thisObject(), "greet", session.vm().mirrorOf("hi"))))
                .isEqualTo("hi executor 1");
        session.clearBreakpoints();
        session.breakAt(Program.TASK, Program.line("lambda"));
        stop.resume();
        session.awaitStop().resume();
        assertThat(members.get(0).awaitResult()).isEqualTo(2);

        stalled.signal("CONT");
        Patience.await("its answer").until(() -> stalledThread.status() != ThreadReference.THREAD_STATUS_ZOMBIE);
        assertThat(Cluster.stop(session, stalled, 3).line()).isEqualTo(Program.line("lambda"));
    }

    private List<ThreadReference> mainThreads() {
        return session.vm().allThreads().stream()
                .filter(thread -> thread.name().endsWith("] main"))
                .toList();
    }
}
