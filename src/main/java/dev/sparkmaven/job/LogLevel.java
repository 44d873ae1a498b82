package dev.sparkmaven.job;

/** The levels of log4j, from the most talkative. */
public enum LogLevel {
    TRACE,
    DEBUG,
    INFO,
    WARN,
    ERROR,
    OFF;

    public boolean isBelow(LogLevel other) {
        return compareTo(other) < 0;
    }

    /** This level, or INFO if that tells more. */
    public LogLevel orInfo() {
        return isBelow(INFO) ? this : INFO;
    }
}
