package dev.sparkmaven.companion.probe;

import dev.sparkmaven.companion.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptReport;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.jspecify.annotations.Nullable;

/** Reads the logs of the container that runs the driver, from its NodeManager. */
final class YarnLogs {

    private static final Pattern LENGTH = Pattern.compile("LogLength: ?(\\d+)");
    private static final Pattern CONTENTS = Pattern.compile("LogContents:");
    private static final long USUAL_TAIL = 64 * 1024;

    private final YarnClient client;
    private final String scheme;
    private List<LogCursor> cursors = LogCursor.stderrAndStdout();
    private @Nullable ApplicationAttemptId following;
    private @Nullable String containerUrl;

    YarnLogs(YarnClient client, String scheme) {
        this.client = client;
        this.scheme = scheme;
    }

    void copy(ApplicationAttemptId attempt, boolean last) throws IOException, YarnException {
        if (!attempt.equals(following)) {
            ApplicationAttemptId previous = following;
            following = attempt;
            try {
                copyFiles(true);
            } finally {
                containerUrl = null;
                cursors = LogCursor.stderrAndStdout();
            }
            if (previous != null) {
                Wire.send(
                        Wire.Kind.NOTE,
                        "The driver failed, and YARN starts it again (attempt " + attempt.getAttemptId() + ").");
            }
        }
        if (containerUrl == null) {
            containerUrl = locate(client.getApplicationAttemptReport(attempt));
        }
        copyFiles(last);
    }

    private @Nullable String locate(ApplicationAttemptReport attempt) throws IOException, YarnException {
        ContainerId container = attempt.getAMContainerId();
        if (container == null) {
            return null;
        }
        String path = "/ws/v1/node/containerlogs/" + container + "/";
        try {
            String node = client.getContainerReport(container).getNodeHttpAddress();
            return scheme + "://" + node.replaceFirst("^\\w+://", "") + path;
        } catch (YarnException forgotten) {
            // The ResourceManager forgets a container that has ended, while its node still has the logs.
            List<NodeReport> nodes = client.getNodeReports(NodeState.RUNNING);
            boolean registered = attempt.getHost() != null && !attempt.getHost().equals("N/A");
            for (NodeReport node : nodes) {
                String url = scheme + "://" + node.getHttpAddress() + path;
                boolean likely = nodes.size() <= 20
                        || (registered && node.getNodeId().getHost().equals(attempt.getHost()));
                if (likely && hasLogs(url)) {
                    return url;
                }
            }
            throw new IOException("no NodeManager serves it any longer", forgotten);
        }
    }

    private static boolean hasLogs(String url) {
        try (InputStream body = Http.open("GET", url + "stderr?size=1")) {
            return Http.skipThrough(body, LENGTH).groupCount() == 1;
        } catch (IOException e) {
            return false;
        }
    }

    private void copyFiles(boolean last) throws IOException {
        String url = containerUrl;
        if (url == null) {
            return;
        }
        for (LogCursor cursor : cursors) {
            // A NodeManager serves only a file's tail, so ask again if that does not reach back to the cursor.
            for (long tail = USUAL_TAIL; tail > 0; ) {
                tail = copyTail(url, cursor, tail);
            }
            if (last) {
                cursor.finish();
            }
        }
    }

    /** Returns the size of tail to ask for next, or 0 if this one was enough. */
    private static long copyTail(String url, LogCursor cursor, long tail) throws IOException {
        try (InputStream body = Http.open("GET", url + cursor.fileName() + "?size=-" + tail)) {
            long length = Long.parseLong(Http.skipThrough(body, LENGTH).group(1));
            long start = Math.max(0, length - tail);
            if (start > cursor.offset()) {
                return 2 * (length - cursor.offset());
            }
            Http.skipThrough(body, CONTENTS);
            cursor.read(body, start, length);
            return 0;
        }
    }
}
