package dev.sparkmaven.companion.probe;

import dev.sparkmaven.companion.Wire;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import org.apache.spark.SparkConf;

/**
 * Asks a cluster manager about a job. spark-submit starts it on the submitting host, so that it has the job's own
 * configuration, credentials and network.
 */
public final class Probe {

    /** Before an id, this marks the tag of a run whose id is not known. */
    public static final String TAG = "tag:";

    /** The Kubernetes label that holds the tag. */
    public static final String TAG_LABEL = "spark-maven-run";

    /** In place of the master's UI, this asks for states only. */
    public static final String NO_LOGS = "none";

    public enum Action {
        ROUTE,
        STATUS,
        FOLLOW,
        KILL
    }

    /** Long enough for a master to fail over. */
    private static final Duration OUTAGE_TOLERATED = Duration.ofSeconds(60);

    private static final Duration KILL_TAKES_AT_MOST = Duration.ofSeconds(35);

    private static final int LOG_FAILURES_TOLERATED = 20;

    private final Manager manager;
    private final String id;
    private boolean logTroubleTold;
    private int logFailures;

    private Probe(Manager manager, String id) {
        this.manager = manager;
        this.id = id;
    }

    /** Takes the action, the master, the job's id, and where a standalone master's UI is, if that is known. */
    public static void main(String[] arguments) {
        String id = arguments[2];
        int exitCode = 0;
        try {
            new Probe(connect(arguments[1], arguments[3]), id).perform(Action.valueOf(arguments[0]));
        } catch (Exception | LinkageError e) {
            Status.unknown(id, describe(e)).send();
            exitCode = 1;
        }
        // The clients leave threads behind.
        System.exit(exitCode);
    }

    private static Manager connect(String master, String masterUi) throws Exception {
        SparkConf conf = new SparkConf();
        if (master.startsWith("spark://")) {
            return new StandaloneManager(conf, master, masterUi);
        }
        return master.startsWith("k8s://") ? new KubernetesManager(conf, master) : new YarnManager(conf);
    }

    private void perform(Action action) throws Exception {
        if (action == Action.ROUTE) {
            manager.reportRoute();
        } else if (action == Action.STATUS) {
            manager.status(id).send();
        } else if (action == Action.FOLLOW) {
            follow();
        } else {
            kill();
        }
    }

    private void follow() throws Exception {
        long started = System.nanoTime();
        long answered = started;
        while (true) {
            Status status;
            try {
                status = manager.status(id);
                answered = System.nanoTime();
            } catch (Exception e) {
                if (System.nanoTime() - answered > OUTAGE_TOLERATED.toNanos()) {
                    throw e;
                }
                Thread.sleep(2000);
                continue;
            }
            // The logs go first, so that the final state is the last word.
            copyLogs(status.isFinal());
            status.send();
            if (status.isFinal()) {
                return;
            }
            Thread.sleep(System.nanoTime() - started < Duration.ofMinutes(2).toNanos() ? 500 : 2000);
        }
    }

    private void copyLogs(boolean last) {
        try {
            manager.copyLogs(last);
            logFailures = 0;
        } catch (Exception e) {
            // A driver that is just starting has no log yet, so only a lasting failure is worth a word.
            if (!logTroubleTold && (last || e instanceof LogsUnavailable || ++logFailures > LOG_FAILURES_TOLERATED)) {
                logTroubleTold = true;
                Wire.send(Wire.Kind.NOTE, "The driver's output cannot be read: " + describe(e));
            }
        }
    }

    private void kill() throws Exception {
        long deadline = System.nanoTime() + KILL_TAKES_AT_MOST.toNanos();
        Status status = manager.kill(id);
        while (!status.isFinal() && System.nanoTime() < deadline) {
            Thread.sleep(300);
            status = manager.kill(id);
        }
        if (!status.isFinal()) {
            throw new IOException("it was told to end, and has not yet");
        }
        status.send();
    }

    static String describe(Throwable thrown) {
        if (thrown instanceof InvocationTargetException) {
            return describe(((InvocationTargetException) thrown).getTargetException());
        }
        boolean plain = thrown.getClass() == IOException.class || thrown instanceof LogsUnavailable;
        return plain
                ? String.valueOf(thrown.getMessage())
                : thrown + (thrown.getCause() == null ? "" : " (" + thrown.getCause() + ")");
    }
}
