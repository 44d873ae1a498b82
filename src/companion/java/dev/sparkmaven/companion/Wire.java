package dev.sparkmaven.companion;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;

/** The lines in which companion classes report to the plugin, amid whatever else their JVM prints. */
public final class Wire {

    public static final String MARKER = "@@spark-maven ";

    /** What a line reports. The comments list its fields. */
    public enum Kind {
        /** The master that the driver really uses, and whether its JVM mapped a class-data archive. */
        CONTEXT,
        /** The application id. */
        APPLICATION,
        /** The address of the Spark UI. */
        UI,
        /** Id, name, tasks, tasks done, tasks failed, status. */
        STAGE,
        /** Id, host, cores. */
        EXECUTOR_ADDED,
        /** Id, reason. */
        EXECUTOR_REMOVED,
        /** Whether main threw, and the threads that keep the driver alive after it. */
        LINGERING,
        /** Id, the state in the plugin's words, the state in the manager's words, details, exit code. */
        STATUS,
        /** A line of a cluster-mode driver's standard output. */
        STDOUT,
        /** A line of its standard error. */
        STDERR,
        /** Something that the user should know. */
        NOTE,
        /** The address of the submitting host on the route to the cluster, and the protocol that answered. */
        ROUTE,
        /** The port, or base path and port, of a server that has started. */
        SERVING,
        /** The master that a driver says it is under. */
        DRIVER_MASTER,
        /** A warmed JVM waits for its job. */
        WARM,
        /** All that it prints from here on is that job's. */
        HANDED_OVER
    }

    private Wire() {}

    /** Writes to standard error, so that the job's standard output stays its own. */
    public static void send(Kind kind, Object... fields) {
        StringBuilder line = new StringBuilder(MARKER).append(kind);
        for (Object field : fields) {
            line.append(' ').append(encode(String.valueOf(field)));
        }
        System.err.print(line.append('\n'));
        System.err.flush();
    }

    /** Text in an alphabet that no shell, cluster manager or locale alters. */
    public static String encode(String text) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8));
    }

    public static String decode(String encoded) {
        return new String(Base64.getUrlDecoder().decode(encoded), UTF_8);
    }
}
