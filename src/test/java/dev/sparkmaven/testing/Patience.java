package dev.sparkmaven.testing;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** How long tests wait. It is generous, because it only ever runs out in a failing test. */
public final class Patience {
    public static final Duration LIMIT = Duration.ofSeconds(Long.getLong("patience.seconds", 180));

    private Patience() {}

    public static ConditionFactory await(String what) {
        return Awaitility.await(what)
                .atMost(LIMIT)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .pollInSameThread();
    }
}
