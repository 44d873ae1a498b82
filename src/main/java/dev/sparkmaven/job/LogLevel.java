package dev.sparkmaven.job;

/** The levels of log4j, from the most talkative. */
public enum LogLevel {
    TRACE,
    DEBUG,
    INFO,
    WARN,
    ERROR,
    OFF;

    /** The time and thread with which Spark's template and the usual sites start a record, before its level. */
    public static final String RECORD_START = "[\\d/-]{8,10}[ T][\\d:,.]{8,12} +(?:\\[[^]]*] +)?";

    public boolean isBelow(LogLevel other) {
        return compareTo(other) < 0;
    }

    /** This level, or INFO if that tells more. */
    public LogLevel orInfo() {
        return isBelow(INFO) ? this : INFO;
    }
}
