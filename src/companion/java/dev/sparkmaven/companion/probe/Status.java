package dev.sparkmaven.companion.probe;

import dev.sparkmaven.companion.Wire;

/** A job's state, both as the plugin sorts states and in its manager's own words. */
final class Status {

    enum Verdict {
        RUNNING,
        SUCCEEDED,
        FAILED,
        KILLED,
        UNKNOWN
    }

    private final String id;
    private final Verdict verdict;
    private final String managerState;
    private final String details;
    private final String exitCode;

    Status(String id, Verdict verdict, String managerState, String details, String exitCode) {
        this.id = id;
        this.verdict = verdict;
        this.managerState = managerState;
        this.details = details;
        this.exitCode = exitCode;
    }

    static Status unknown(String id, String reason) {
        return new Status(id, Verdict.UNKNOWN, "UNKNOWN", reason, "");
    }

    /** For a kill that finds nothing left, or nothing yet, to kill. */
    static Status gone(String id) {
        return new Status(id, Verdict.KILLED, "GONE", "", "");
    }

    boolean isFinal() {
        return verdict != Verdict.RUNNING;
    }

    void send() {
        Wire.send(Wire.Kind.STATUS, id, verdict, managerState, details, exitCode);
    }
}
