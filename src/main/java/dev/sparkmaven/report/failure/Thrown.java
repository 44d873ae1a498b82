package dev.sparkmaven.report.failure;

import java.util.List;

/** One exception of a printed stack trace. */
record Thrown(String type, String message, List<Frame> frames) {

    /** @param line 0 where the trace has none */
    record Frame(String className, String method, String file, int line) {}

    String headline() {
        return message.isBlank() ? type : type + ": " + message.strip();
    }
}
