package dev.sparkmaven.companion.probe;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sparkmaven.companion.Interfaces;
import dev.sparkmaven.companion.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.jspecify.annotations.Nullable;

/** Asks a standalone master for a driver's state, and the driver's worker for its logs. */
final class StandaloneManager implements Manager {

    private static final Pattern LOG_HEADER = Pattern.compile("==== Bytes (\\d+)-(\\d+) of (\\d+)");
    private static final int LOG_PAGE = 1 << 20;

    private final SparkConf conf;
    private final String master;
    private final String masterUi;
    private final List<LogCursor> cursors = LogCursor.stderrAndStdout();
    private @Nullable MasterPort port;
    private @Nullable String workerUi;
    private String driver = "";
    private String worker = "";

    /** {@code masterUi} is a web address, the legacy address of a master to ask for it, or empty. */
    StandaloneManager(SparkConf conf, String master, String masterUi) {
        this.conf = conf;
        this.master = master;
        this.masterUi = masterUi;
    }

    /** The port of the one among the listed masters that is in charge. */
    private MasterPort port() throws IOException {
        if (port == null) {
            port = MasterPort.connect(conf, master);
        }
        return port;
    }

    @Override
    public void reportRoute() throws IOException {
        URI address = port().address();
        Wire.send(
                Wire.Kind.ROUTE,
                Interfaces.towards(address.getHost(), address.getPort()),
                port() instanceof RestPort ? "rest" : "legacy");
    }

    @Override
    public Status status(String id) throws IOException {
        MasterPort.Driver found;
        try {
            found = port().driver(id);
        } catch (IOException e) {
            port = null;
            throw e;
        }
        if (found == null) {
            return Status.unknown(id, "the master does not know it");
        }
        driver = id;
        worker = found.worker;
        String details = ((worker.isEmpty() ? "" : "on " + worker) + "\n" + found.error).trim();
        return new Status(id, verdict(found.state), found.state, details, found.state.equals("FINISHED") ? "0" : "");
    }

    private static Status.Verdict verdict(String state) {
        switch (state) {
            case "FINISHED":
                return Status.Verdict.SUCCEEDED;
            case "FAILED":
            case "ERROR":
                return Status.Verdict.FAILED;
            case "KILLED":
                return Status.Verdict.KILLED;
            default:
                // Even UNKNOWN, which a master says only while it recovers.
                return Status.Verdict.RUNNING;
        }
    }

    @Override
    public Status kill(String id) throws IOException {
        Status status = status(id);
        if (!status.isFinal()) {
            port().kill(id);
        }
        return status;
    }

    @Override
    public void copyLogs(boolean last) throws IOException {
        if (worker.isEmpty() || masterUi.equals(Probe.NO_LOGS)) {
            return;
        }
        if (workerUi == null) {
            workerUi = findWorkerUi();
        }
        for (LogCursor cursor : cursors) {
            for (long length = Long.MAX_VALUE, before = -1; cursor.offset() < length && cursor.offset() > before; ) {
                before = cursor.offset();
                length = copyPage(workerUi, cursor);
            }
            if (last) {
                cursor.finish();
            }
        }
    }

    /** Returns the length of the log. */
    private long copyPage(String ui, LogCursor cursor) throws IOException {
        String url = ui + "/log/?driverId=" + driver + "&logType=" + cursor.fileName() + "&offset=" + cursor.offset()
                + "&byteLength=" + LOG_PAGE;
        try (InputStream body = Http.open("GET", url)) {
            Matcher header = Http.skipThrough(body, LOG_HEADER);
            cursor.read(body, Long.parseLong(header.group(1)), Long.parseLong(header.group(2)));
            return Long.parseLong(header.group(3));
        }
    }

    private String findWorkerUi() throws IOException {
        String ui = masterUi.startsWith("http")
                ? masterUi
                : (masterUi.isEmpty() ? port() : MasterPort.connect(conf, masterUi)).webUi();
        for (JsonNode listed :
                Http.json("GET", ui.replaceFirst("/+$", "") + "/json/").path("workers")) {
            if (listed.path("id").asText().equals(worker)) {
                return listed.path("webuiaddress").asText();
            }
        }
        throw new LogsUnavailable("the master at " + ui + " does not list " + worker);
    }
}
