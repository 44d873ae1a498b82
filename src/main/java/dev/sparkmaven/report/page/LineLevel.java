package dev.sparkmaven.report.page;

import dev.sparkmaven.job.LogLevel;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How the page sorts the lines of a log. */
enum LineLevel {
    /** What the job printed by itself, and the plugin's own words. */
    OUTPUT,
    /** Also DEBUG and TRACE. */
    INFO,
    WARN,
    ERROR;

    private static final Pattern RECORD = Pattern.compile("(?:\\[executor \\w+] )?(?:" + LogLevel.RECORD_START
            + "(TRACE|DEBUG|INFO|WARN|ERROR|FATAL)\\b|\\[(WARN)ING] |\\[(ERROR)] |(Exception in thread ))");
    private static final Pattern CONTINUATION = Pattern.compile(
            "(?:\\[executor \\w+] )?(?:\\t|Caused by: |Driver stacktrace:|[\\w.$]+(?:Exception|Error)\\b)");

    static LineLevel of(String line, LineLevel previous) {
        Matcher record = RECORD.matcher(line);
        if (!record.lookingAt()) {
            return previous != OUTPUT
                            && (line.isEmpty() || CONTINUATION.matcher(line).lookingAt())
                    ? previous
                    : OUTPUT;
        }
        String word = record.group(1) != null ? record.group(1) : record.group(2) != null ? "WARN" : "ERROR";
        return switch (word) {
            case "WARN" -> WARN;
            case "ERROR", "FATAL" -> ERROR;
            default -> INFO;
        };
    }
}
