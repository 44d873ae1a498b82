package dev.sparkmaven.debug.relay;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.IntegerValue;
import com.sun.jdi.StackFrame;
import dev.sparkmaven.debug.relay.Cluster.Mode;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Prints what the relay costs. It asserts only that the measured work was done. */
@Tag("benchmark")
class RelayBenchmark {
    private static final int WARM_UP = 500;
    private static final int SAMPLES = 2000;

    @RegisterExtension
    final Cluster cluster = new Cluster();

    /** The times of one session, in milliseconds. */
    private record Probe(JdiSession session, Debuggee member, List<Double> reads, List<Double> steps) {
        Probe(JdiSession session, Debuggee member) {
            this(session, member, new ArrayList<>(), new ArrayList<>());
            session.breakAt(Program.TASK, Program.line("sum"));
            session.start();
        }

        void sample(int input) throws Exception {
            member.work(input);
            JdiStop stop = session.awaitStop();
            StackFrame frame = stop.frame();
            var variable = frame.visibleVariableByName("input");
            long start = System.nanoTime();
            IntegerValue value = (IntegerValue) frame.getValue(variable);
            reads.add(millisSince(start));

            start = System.nanoTime();
            stop.stepOver();
            JdiStop stepped = session.awaitStop();
            steps.add(millisSince(start));

            assertThat(value.value()).isEqualTo(input);
            assertThat(stepped.line()).isEqualTo(Program.line("after"));
            stepped.resume();
        }
    }

    @ParameterizedTest
    @EnumSource
    void stepsAndVariableReadsBesideADirectAttach(Mode mode) throws Exception {
        cluster.open(mode);
        DirectAttach plain = DirectAttach.start(cluster);
        Probe direct = new Probe(plain.session(), plain.member());
        Debuggee driver = cluster.driver();
        Probe relayed = new Probe(cluster.attach(), driver);

        for (int i = 0; i < WARM_UP + SAMPLES; i++) {
            direct.sample(i);
            relayed.sample(i);
        }

        print(
                "%s, median variable read: direct %.3f ms, relay %.3f ms",
                mode, median(direct.reads()), median(relayed.reads()));
        print("%s, median step: direct %.3f ms, relay %.3f ms", mode, median(direct.steps()), median(relayed.steps()));
    }

    @Test
    void fiftyMembers() throws Exception {
        assertThat(Program.ORIGINAL.jobClasses())
                .as("compiled before the clock starts")
                .exists();
        cluster.open();
        double heapBefore = Heap.liveMegabytes();
        long start = System.nanoTime();
        List<Debuggee> members = cluster.executors(50);
        double joined = millisSince(start);
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        assertThat(session.vm().allClasses()).isNotEmpty();
        assertThat(session.vm().allThreads())
                .filteredOn(thread -> thread.name().endsWith("] main"))
                .hasSize(50);
        double attached = millisSince(start);
        for (Debuggee member : members) {
            Cluster.stop(session, member, 1);
        }

        print(
                "50 members: started and joined in %.0f ms, listed by a debugger after %.0f ms; relay and"
                        + " debugger hold %.1f MB",
                joined, attached, Heap.liveMegabytes() - heapBefore);
    }

    @Test
    void aJoinThroughATunnel() throws Exception {
        Relay relay = cluster.open();
        cluster.driver();
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        for (int roundTrip : List.of(0, 50)) {
            Tunnel tunnel = cluster.own(new Tunnel(relay.memberPort(), Duration.ofMillis(roundTrip)));
            long start = System.nanoTime();
            Cluster.stop(session, cluster.start(cluster.launch("" + roundTrip).dialling(tunnel.port())), 1);
            print(
                    "From a JVM's launch to its first stop, with round trips of %d ms: %.0f ms",
                    roundTrip, millisSince(start));
        }
    }

    @Test
    void aThousandJoinsAndLeaves() throws Exception {
        Relay relay = cluster.open();
        Churn churn = new Churn(cluster, relay, relay.memberPort());
        List<String> heap = new ArrayList<>();
        for (int round = 0; round <= 4; round++) {
            assertThat(churn.run(round == 0 ? 0 : 250)).isEqualTo(round == 0 ? 0 : 250);
            heap.add(String.format(Locale.ROOT, "%.1f", Heap.liveMegabytes()));
        }
        print("Heap after 0, 250, 500, 750 and 1,000 joins and leaves: %s MB", heap);
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private static double median(List<Double> times) {
        return times.stream().skip(WARM_UP).sorted().toList().get(SAMPLES / 2);
    }

    private static void print(String format, Object... values) {
        double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
        System.out.println(
                String.format(Locale.ROOT, format, values) + String.format(Locale.ROOT, " (load %.1f)", load));
    }
}
