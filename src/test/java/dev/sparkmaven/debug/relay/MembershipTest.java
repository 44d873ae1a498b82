package dev.sparkmaven.debug.relay;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Location;
import com.sun.jdi.ObjectCollectedException;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import com.sun.jdi.event.ThreadDeathEvent;
import com.sun.jdi.event.VMDeathEvent;
import com.sun.jdi.request.EventRequest;
import dev.sparkmaven.debug.relay.Cluster.Mode;
import dev.sparkmaven.testing.Jdb;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import dev.sparkmaven.testing.Patience;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Members that come, go, and are turned away. */
class MembershipTest {
    @RegisterExtension
    final Cluster cluster = new Cluster();

    @ParameterizedTest
    @EnumSource
    void aMemberThatDiesWhileStoppedLeavesAZombieThread(JdiClient client) throws Exception {
        cluster.open();
        List<Debuggee> members = cluster.executors(2);
        JdiSession session = cluster.debug(client, "sum");
        JdiSession.enable(session.requests().createThreadDeathRequest(), EventRequest.SUSPEND_NONE);
        JdiStop stop = Cluster.stop(session, members.get(0), 1);
        String name = stop.threadName();
        ObjectReference task = stop.frame().thisObject();

        cluster.kill(members.get(0));

        Patience.await("the thread's death")
                .until(() -> session.events(ThreadDeathEvent.class).stream()
                        .anyMatch(death -> death.thread().equals(stop.thread())));
        assertThat(stop.threadName()).isEqualTo(name);
        assertThat(stop.thread().status()).isEqualTo(ThreadReference.THREAD_STATUS_ZOMBIE);
        assertThat(task.isCollected()).isTrue();
        stop.resume();
        assertThat(Cluster.stop(session, members.get(1), 2).localText("input")).isEqualTo("2");
    }

    @Test
    void aBreakpointOnAllCachedCopiesWorksAfterTheirMembersHaveGone() throws Exception {
        cluster.open();
        Debuggee first = cluster.executor(1);
        JdiSession session = cluster.attach();
        session.vm().allClasses();
        session.start();
        first.compute(1);
        Patience.await("the class")
                .until(() -> session.vm().classesByName(Program.TASK).size() == 1);
        cluster.kill(first);
        Debuggee second = cluster.executor(2);
        second.compute(1);
        Patience.await("the second copy")
                .until(() -> session.vm().classesByName(Program.TASK).size() == 2);

        session.breakAt(Program.TASK, Program.line("sum"));
        assertThat(Cluster.stop(session, second, 2).events()).hasSize(1);
        cluster.kill(second);
        session.breakAt(Program.TASK, Program.line("double"));

        assertThat(Cluster.stop(session, cluster.executor(3), 3).line()).isEqualTo(Program.line("double"));
        assertThat(session.events(VMDeathEvent.class)).isEmpty();
    }

    @Test
    void aJdkClassThatLeftWithItsOnlyMemberIsReportedWhenItIsLoadedAgain() throws Exception {
        cluster.open();
        Debuggee first = cluster.executor(1);
        JdiSession session = cluster.attach(JdiClient.ECLIPSE);
        session.start();
        first.ask("checksum", "checksum 1");
        assertThat(session.vm().classesByName("java.util.zip.Adler32")).hasSize(1);
        cluster.kill(first);

        session.forEachCopy(
                "java.util.zip.Adler32",
                type -> JdiSession.enable(
                        session.requests()
                                .createBreakpointRequest(
                                        type.methodsByName("getValue").get(0).location()),
                        EventRequest.SUSPEND_EVENT_THREAD));
        cluster.executor(2).send("checksum");

        assertThat(session.awaitStop().threadName()).isEqualTo("[executor 2] main");
    }

    @Test
    void jdbFollowsALoneExecutorToItsReplacement() throws Exception {
        cluster.open();
        Debuggee first = cluster.executor(1);
        Jdb jdb = cluster.jdb().awaitStart();
        jdb.stopAt(Program.TASK, Program.line("sum"));
        jdb.send("cont");
        first.work(1);
        jdb.awaitBreakpoint();

        cluster.kill(first);
        cluster.executor(2).work(4);
        jdb.send("cont");

        assertThat(jdb.awaitBreakpoint()).isEqualTo("[executor 2] main");
        assertThat(jdb.print("doubled")).isEqualTo("8");
    }

    @Test
    void jdbSetsABreakpointForTheNextMemberWhileNoneHasTheClass() throws Exception {
        cluster.open();
        Debuggee first = cluster.executor(1);
        Jdb jdb = cluster.jdb().awaitStart();
        jdb.stopAt(Program.TASK, Program.line("sum"));
        jdb.send("cont");
        first.work(1);
        jdb.awaitBreakpoint();
        cluster.kill(first);

        jdb.stopAt(Program.TASK, Program.line("double"));
        jdb.send("cont");
        cluster.executor(2).work(4);

        assertThat(jdb.await("(?s)Breakpoint hit:.*?line=(\\d+) ").group(1)).isEqualTo("" + Program.line("double"));
    }

    @Test
    void aMemberThatExitsOrDiesInACallOrAStepEndsOnlyItself() throws Exception {
        cluster.open();
        List<Debuggee> members = cluster.executors(4);
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");

        members.get(0).send("exit");
        assertThat(members.get(0).exitCode()).isZero();

        CompletableFuture<Value> call = Calls.blockIn(Cluster.stop(session, members.get(1), 1), members.get(1));
        cluster.kill(members.get(1));
        assertThat(call)
                .failsWithin(Patience.LIMIT)
                .withThrowableThat()
                .withCauseInstanceOf(ObjectCollectedException.class);

        JdiStop stepping = Cluster.stop(session, members.get(2), 1);
        stepping.thread().suspend();
        stepping.stepOver();
        cluster.kill(members.get(2));

        assertThat(Cluster.stop(session, members.get(3), 4).localText("input")).isEqualTo("4");
    }

    @Test
    void aMemberThatIsCutOffAtAnyPointOfItsJoinEndsOnlyItself() throws Exception {
        Relay relay = cluster.open();
        Debuggee driver = cluster.driver();
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        Tunnel tunnel = cluster.own(new Tunnel(relay.memberPort(), Duration.ZERO));

        // Each of these first appears in the member's replies at a later stage of the join.
        List<String> stages =
                List.of("Java Debug Wire Protocol", "sun.java.command", Cluster.TOKEN, "Ljava/lang/Thread;");
        for (int i = 0; i < stages.size(); i++) {
            tunnel.cutAt(stages.get(i));
            assertThat(cluster.start(cluster.launch("" + i).dialling(tunnel.port()))
                            .compute(1))
                    .isEqualTo(2);
        }

        cluster.listener().await("left executor 3");
        assertThat(Cluster.stop(session, driver, 4).localText("input")).isEqualTo("4");
    }

    @Test
    void aJvmThatIsCutOffBetweenItsTokenAndItsNameIsNotTakenForTheDriver() throws Exception {
        RawPeer peer = cluster.own(RawPeer.greeted(cluster.open().memberPort()));
        new FakeJvm(
                        peer,
                        Map.of(1L, List.of(10L, 11L, 2L), 2L, List.of(20L, 21L, 0L)),
                        Map.of(10L, RelayOptions.TOKEN_PROPERTY, 11L, Cluster.TOKEN))
                .answerUpTo(11);

        peer.finish();

        assertThat(peer.isHungUpOn()).isTrue();
        cluster.executor(1);
        assertThat(cluster.listener().calls()).first().isEqualTo("joined executor 1");
    }

    @ParameterizedTest
    @EnumSource
    void aMemberRunsOnWhenTheRelayVanishes(Mode mode) throws Exception {
        Tunnel tunnel = cluster.own(new Tunnel(cluster.open(mode).memberPort(), Duration.ZERO));
        Debuggee driver = cluster.join(cluster.launch("").dialling(tunnel.port()));
        Cluster.stop(cluster.debug(JdiClient.JDK, "sum"), driver, 4);

        tunnel.close();

        assertThat(driver.awaitResult()).isEqualTo(8);
    }

    @Test
    void everyCopyInOneMemberAndEveryMethodOnALineStops() throws Exception {
        cluster.open();
        Debuggee driver = cluster.driver();
        JdiSession session = cluster.attach();
        session.start();
        driver.compute(1);
        for (Location place :
                JdiSession.locations(session.vm().classesByName(Program.TASK).get(0), Program.line("two lambdas"))) {
            JdiSession.enable(session.requests().createBreakpointRequest(place), EventRequest.SUSPEND_EVENT_THREAD);
        }
        Debuggee executor = cluster.executor(1);

        for (int copy = 0; copy < 2; copy++) {
            executor.work(1);
            Set<String> methods = new HashSet<>();
            for (int hit = 0; hit < 3; hit++) {
                JdiStop stop = session.awaitStop();
                methods.add(stop.event().location().method().name());
                stop.resume();
            }
            assertThat(methods).hasSize(3);
            assertThat(executor.awaitResult()).isEqualTo(2);
            executor.send("reload");
        }
    }

    @Test
    void aDeclinedJvmRunsUndebugged() throws Exception {
        List<MemberName> candidates = new CopyOnWriteArrayList<>();
        cluster.open(Cluster.options(
                Mode.MANY_JVMS, 0, false, true, (candidate, executors) -> candidates.add(candidate) && executors == 0));
        cluster.driver();
        cluster.executor(1);

        assertThat(cluster.start(cluster.launch("2")).compute(1)).isEqualTo(2);

        cluster.listener().await("declined executor 2");
        assertThat(candidates)
                .containsExactly(
                        new MemberName(null, null), new MemberName("1", "host1"), new MemberName("2", "host2"));
    }

    @Test
    void aSecondJvmIsDeclinedWhereOneWasPromised() throws Exception {
        cluster.open(Mode.ONE_JVM);
        cluster.driver();

        assertThat(cluster.start(cluster.launch("1")).compute(1)).isEqualTo(2);

        cluster.listener().await("declined executor 1");
    }

    @Test
    void aDriverWhoseArgumentsLookLikeAnExecutorsIsTheDriver() {
        assertThat(SparkRole.of("org.apache.spark.deploy.SparkSubmit app.jar --executor-id 7")
                        .label())
                .isEqualTo("driver");
        assertThat(SparkRole.of("a.YarnCoarseGrainedExecutorBackend --executor-id 7")
                        .label())
                .isEqualTo("executor 7");
        assertThat(SparkRole.of("a.ExecutorBackend --executor-id").label()).isEqualTo("driver");
    }
}
