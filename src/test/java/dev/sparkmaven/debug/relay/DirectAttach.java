package dev.sparkmaven.debug.relay;

import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.Spawned;
import java.util.ArrayList;
import java.util.List;

/** A JVM that dials a debugger with no relay between, for comparison. */
record DirectAttach(Debuggee member, JdiSession session) {

    static DirectAttach start(Cluster cluster) throws Exception {
        int port = Spawned.freePort();
        List<Debuggee> started = new ArrayList<>();
        JdiSession session = JdiSession.listen(
                JdiClient.JDK,
                port,
                () -> started.add(cluster.start(cluster.launch("").dialling(port))));
        return new DirectAttach(started.get(0), cluster.own(session));
    }
}
