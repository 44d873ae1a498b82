package dev.sparkmaven.companion.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.companion.Wire;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows a container's log. A kubelet ends long streams and rotates files, so a new stream goes on by time. */
final class PodLog {

    private static final Pattern STAMPED = Pattern.compile("(?s)(\\d{4}-\\S+) (.*)");

    private final ExecutorService copier = Executors.newSingleThreadExecutor();
    private @Nullable Future<?> copying;
    private String newest = "";

    /** Makes sure that a stream is being read. For the last time, waits for its end. */
    void follow(Callable<InputStream> source, boolean last)
            throws InterruptedException, ExecutionException, TimeoutException {
        Future<?> before = copying;
        Future<?> current = before == null || before.isDone() ? copier.submit(() -> copy(source)) : before;
        copying = current;
        if (last) {
            current.get(30, TimeUnit.SECONDS);
        } else if (before != null && before.isDone()) {
            // Lets the failure of the earlier stream be seen.
            before.get();
        }
    }

    private boolean copy(Callable<InputStream> source) throws Exception {
        String shown = newest;
        try (BufferedReader log = new BufferedReader(new InputStreamReader(source.call(), UTF_8))) {
            boolean isNew = shown.isEmpty();
            for (String line; (line = log.readLine()) != null; ) {
                Matcher stamped = STAMPED.matcher(line);
                // The stamps have a fixed width, so they sort as text.
                isNew |= stamped.matches() && stamped.group(1).compareTo(shown) > 0;
                if (isNew) {
                    newest = stamped.matches() ? stamped.group(1) : newest;
                    Wire.send(Wire.Kind.STDERR, stamped.matches() ? stamped.group(2) : line);
                }
            }
        }
        return true;
    }
}
