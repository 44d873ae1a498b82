package dev.sparkmaven.debug.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jdi.ArrayReference;
import com.sun.jdi.ArrayType;
import com.sun.jdi.ClassType;
import com.sun.jdi.ObjectCollectedException;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StringReference;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.request.EventRequest;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Working in members that are stopped at the same time. */
class EvaluationTest {
    @RegisterExtension
    final Cluster cluster = new Cluster();

    private final List<Debuggee> members = new ArrayList<>();
    private final List<JdiStop> stops = new ArrayList<>();
    private JdiSession session;
    private VirtualMachine vm;

    private void stopThreeMembers(JdiClient client) throws Exception {
        cluster.open();
        members.add(cluster.driver());
        members.addAll(cluster.executors(2));
        session = cluster.debug(client, "sum");
        vm = session.vm();
        for (int i = 0; i < 3; i++) {
            stops.add(Cluster.stop(session, members.get(i), i + 1));
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachMemberHasItsOwnVariablesAndSteps(JdiClient client) throws Exception {
        stopThreeMembers(client);

        for (int i : List.of(1, 2, 0)) {
            JdiStop stop = stops.get(i);
            ObjectReference task = stop.frame().thisObject();
            assertThat(stop.localText("doubled")).isEqualTo(String.valueOf(2 * (i + 1)));
            assertThat(stop.thread().uniqueID()).isLessThan(1L << 53);
            stop.frame().setValue(stop.frame().visibleVariableByName("doubled"), vm.mirrorOf(100 + i));
            task.setValue(stop.type().fieldByName("total"), vm.mirrorOf(i));
            task.setValue(stop.type().fieldByName("note"), vm.mirrorOf("note" + i));
            stop.type().setValue(stop.type().fieldByName("owner"), vm.mirrorOf("owner" + i));
            array(stop, "longs").setValue(1, vm.mirrorOf(Long.MIN_VALUE));
            array(stop, "objects")
                    .setValues(List.of(
                            vm.mirrorOf("x"), stop.type().getValue(stop.type().fieldByName("owner"))));
        }

        for (int i : List.of(2, 0, 1)) {
            JdiStop stop = stops.get(i);
            assertThat(JdiStop.text(stop.call(stop.frame().thisObject(), "state")))
                    .isEqualTo("note%d %d[1, %d][x, owner%d]", i, i, Long.MIN_VALUE, i);
            stop.stepOver();
            JdiStop stepped = session.awaitStop();
            assertThat(stepped.thread()).isEqualTo(stop.thread());
            assertThat(stepped.line()).isEqualTo(Program.line("after"));
            stepped.resume();
            assertThat(members.get(i).awaitResult()).isEqualTo(100 + i);
        }
    }

    @ParameterizedTest
    @EnumSource
    void stringsAndArraysThatTheDebuggerMadeWorkInEveryMember(JdiClient client) throws Exception {
        stopThreeMembers(client);
        StringReference word = vm.mirrorOf("héllo");
        ArrayReference items =
                ((ArrayType) vm.classesByName("java.lang.Object[]").get(0)).newInstance(3);
        items.setValue(0, word);
        items.setValue(2, vm.classesByName("java.lang.String").get(0).classObject());

        for (int i : List.of(0, 2, 1)) {
            JdiStop stop = stops.get(i);
            ObjectReference task = stop.frame().thisObject();
            String owner = members.get(i).label();
            items.setValue(1, vm.mirrorOf("pass " + i));

            assertThat(JdiStop.text(stop.call(task, "greet", word))).isEqualTo("héllo " + owner);
            assertThat(JdiStop.text(stop.call(task, "list", items)))
                    .isEqualTo("%s[héllo, pass %d, class java.lang.String]", owner, i);
            assertThat(JdiStop.text(stop.call(word, "length"))).isEqualTo("5");
            assertThat(stop.call(word, "toString")).isEqualTo(word);
        }
        assertThat(word.value()).isEqualTo("héllo");
        assertThat(items.getValue(0)).isEqualTo(word);
    }

    @ParameterizedTest
    @EnumSource
    void anObjectOfAnotherMemberIsRefused(JdiClient client) throws Exception {
        stopThreeMembers(client);
        Value foreign = stops.get(0).call(stops.get(0).frame().thisObject(), "state");
        JdiStop stop = stops.get(1);
        ObjectReference task = stop.frame().thisObject();

        assertThatThrownBy(() -> stop.call(task, "greet", foreign)).isInstanceOf(ObjectCollectedException.class);
        assertThat(JdiStop.text(stop.call(task, "greet", vm.mirrorOf("still")))).isEqualTo("still executor 1");
    }

    @Test
    void aJdkClassThatOnlyAnotherMemberHasLoadedCanBeUsed() throws Exception {
        stopThreeMembers(JdiClient.JDK);
        stops.get(0).resume();
        members.get(0).ask("checksum", "checksum 1");
        ClassType adler = (ClassType) vm.classesByName("java.util.zip.Adler32").get(0);
        JdiStop stop = stops.get(1);

        ObjectReference made = adler.newInstance(
                stop.thread(),
                adler.concreteMethodByName("<init>", "()V"),
                List.of(),
                ClassType.INVOKE_SINGLE_THREADED);

        ArrayReference array =
                ((ArrayType) vm.classesByName("java.util.zip.Checksum[]").get(0)).newInstance(1);

        assertThat(JdiStop.text(stop.call(made, "getValue"))).isEqualTo("1");
        assertThat(JdiStop.text(stop.call(stop.frame().thisObject(), "list", array)))
                .isEqualTo("executor 1[null]");
    }

    @ParameterizedTest
    @EnumSource
    void framesCanBePoppedAndReturnsForced(JdiClient client) throws Exception {
        stopThreeMembers(client);

        stops.get(1).thread().popFrames(stops.get(1).frame());
        stops.get(1).resume();
        assertThat(session.awaitStop().threadName()).isEqualTo("[executor 1] main");

        stops.get(2).thread().forceEarlyReturn(vm.mirrorOf(-7));
        stops.get(2).resume();
        assertThat(members.get(2).awaitResult()).isEqualTo(-7);
    }

    @Test
    void memoryViewsCountSharedTypesOverAllMembersAndOthersInTheirOwn() throws Exception {
        stopThreeMembers(JdiClient.JDK);
        ReferenceType loaders = vm.classesByName("java.net.URLClassLoader").get(0);

        assertThat(vm.instanceCounts(List.of(stops.get(1).type(), loaders))).containsExactly(1, 3);
        assertThat(stops.get(1).type().instances(0))
                .containsExactly(stops.get(1).frame().thisObject());
        assertThat(vm.allModules())
                .filteredOn(module -> "java.base".equals(module.name()))
                .hasSize(3);
    }

    /** As an IDE checks a condition: it calls a method at every hit, and resumes unless that is true. */
    @ParameterizedTest
    @EnumSource
    void aConditionIsEvaluatedAtHitsThatComeAllAtOnce(JdiClient client) throws Exception {
        cluster.open();
        members.addAll(cluster.executors(3));
        session = cluster.attach(client);
        session.breakAt(Program.TASK, Program.line("sum"), EventRequest.SUSPEND_ALL);
        session.start();
        StringReference wanted = session.vm().mirrorOf("executor 2");
        members.forEach(member -> IntStream.range(0, 10).forEach(member::work));

        List<String> matches = new ArrayList<>();
        for (int hit = 0; hit < 30; hit++) {
            JdiStop stop = session.awaitStop();
            ObjectReference owner =
                    (ObjectReference) stop.type().getValue(stop.type().fieldByName("owner"));
            if (JdiStop.text(stop.call(owner, "equals", wanted)).equals("true")) {
                matches.add(stop.threadName());
            }
            stop.resume();
        }

        assertThat(matches).hasSize(10).containsOnly("[executor 2] main");
        members.forEach(member -> member.await("result 18"));
    }

    private static ArrayReference array(JdiStop stop, String field) throws Exception {
        return (ArrayReference) stop.frame().thisObject().getValue(stop.type().fieldByName(field));
    }
}
