package dev.sparkmaven.debug.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What takes minutes: many members behind a tunnel with latency, and the longest time limit. */
@Tag("clusters")
class ScaleIT {
    private static final Duration ROUND_TRIP = Duration.ofMillis(40);

    @RegisterExtension
    final Cluster cluster = new Cluster();

    @Test
    void fiftyMembersAreStoppedAtOnceInLittleMemory() throws Exception {
        Tunnel tunnel = cluster.own(new Tunnel(cluster.open().memberPort(), ROUND_TRIP));
        cluster.driver();
        JdiSession session = cluster.debug(JdiClient.JDK, "sum");
        double before = Heap.liveMegabytes();

        List<Debuggee> members = IntStream.rangeClosed(1, 50)
                .mapToObj(id -> cluster.start(cluster.launch("" + id).dialling(tunnel.port())))
                .toList();
        members.forEach(member -> member.work(1));
        Map<String, JdiStop> stops = new HashMap<>();
        for (int hit = 0; hit < members.size(); hit++) {
            JdiStop stop = session.awaitStop();
            stops.put(stop.threadName(), stop);
        }

        assertThat(stops).hasSize(50);
        assertThat(Heap.liveMegabytes() - before).isLessThan(64);
        stops.values().forEach(JdiStop::resume);
        members.forEach(member -> assertThat(member.awaitResult()).isEqualTo(2));
    }

    @Test
    void aStrangerThatFallsSilentAfterItsHandshakeIsHungUpOn() throws Exception {
        RawPeer stranger = cluster.own(RawPeer.greeted(cluster.open().memberPort()));

        assertThat(stranger.isHungUpOn()).isTrue();
    }

    @Test
    void memoryStaysFlatOverAThousandJoinsAndLeaves() throws Exception {
        Relay relay = cluster.open();
        Churn churn = new Churn(
                cluster,
                relay,
                cluster.own(new Tunnel(relay.memberPort(), Duration.ofMillis(10)))
                        .port());
        assertThat(churn.run(300)).isEqualTo(300);
        double before = Heap.liveMegabytes();

        assertThat(churn.run(700)).isEqualTo(700);

        assertThat(Heap.liveMegabytes() - before).isLessThan(3);
    }
}
