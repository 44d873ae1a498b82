package dev.sparkmaven.debug.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.debug.relay.Cluster.Mode;
import dev.sparkmaven.testing.Jdb;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import dev.sparkmaven.testing.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The oldest and the newest JDK that members may run. */
@Tag("clusters")
class JdkRangeIT {
    @RegisterExtension
    final Cluster cluster = new Cluster();

    @ParameterizedTest
    @CsvSource({
        "8, ONE_JVM, JDK",
        "8, MANY_JVMS, JDK",
        "8, MANY_JVMS, ECLIPSE",
        "25, ONE_JVM, JDK",
        "25, MANY_JVMS, JDK",
        "25, MANY_JVMS, ECLIPSE"
    })
    void aMemberStopsEvaluatesStepsAndSurvivesADetach(int version, Mode mode, JdiClient client) throws Exception {
        cluster.open(mode);
        Debuggee member = cluster.join(cluster.launch("1").on(Tools.jdk(version)));
        JdiSession session = cluster.debug(client, "sum");

        evaluateAndStep(session, member);
        session.close();

        assertThat(member.awaitResult()).isEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 25})
    void aJoinerGetsTheHotSwappedCode(int version) throws Exception {
        cluster.open();
        Debuggee first = cluster.join(cluster.launch("1").on(Tools.jdk(version)));
        JdiSession session = cluster.attach();
        session.start();
        first.compute(1);

        session.vm()
                .redefineClasses(Map.of(session.vm().classesByName(Program.TASK).get(0), Program.EDITED.taskBytes()));

        assertThat(first.compute(1)).isEqualTo(3);
        assertThat(cluster.join(cluster.launch("2").on(Tools.jdk(version))).compute(1))
                .isEqualTo(3);
    }

    @Test
    void threeJdksMixWithAWarning() throws Exception {
        cluster.open();
        List<Debuggee> members =
                new ArrayList<>(List.of(cluster.join(cluster.launch("25").on(Tools.jdk(25))), cluster.driver()));
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        members.add(cluster.join(cluster.launch("8").on(Tools.jdk(8))));

        for (Debuggee member : members) {
            evaluateAndStep(session, member).resume();
            assertThat(member.awaitResult()).isEqualTo(6);
        }

        assertThat(cluster.listener().takeWarnings())
                .isNotEmpty()
                .allMatch(warning -> warning.contains("different JDKs"));
    }

    @Test
    void aVirtualThreadStopsStepsAndRunsOnAfterADetach() throws Exception {
        Relay relay = cluster.open();
        Debuggee member = cluster.join(cluster.launch("1").on(Tools.jdk(25)));
        Jdb jdb = cluster.own(Jdb.attach(Tools.jdk(25), relay.debuggerPort())).awaitStart();
        jdb.stopAt(Program.TASK, Program.line("sum"));
        jdb.send("cont");

        member.send("virtual 4");
        assertThat(jdb.awaitBreakpoint()).startsWith("[executor 1]");
        assertThat(jdb.print("doubled")).isEqualTo("8");
        jdb.ask("next", "(?s)Step completed.*line=" + Program.line("after"));
        jdb.close();

        assertThat(member.awaitResult()).isEqualTo(8);
    }

    private static JdiStop evaluateAndStep(JdiSession session, Debuggee member) throws Exception {
        JdiStop stop = Cluster.stop(session, member, 3);
        assertThat(stop.localText("doubled")).isEqualTo("6");
        assertThat(JdiStop.text(stop.call(
                        stop.frame().thisObject(), "greet", session.vm().mirrorOf("hi"))))
                .isEqualTo("hi " + member.label());
        stop.stepOver();
        JdiStop stepped = session.awaitStop();
        assertThat(stepped.line()).isEqualTo(Program.line("after"));
        return stepped;
    }
}
