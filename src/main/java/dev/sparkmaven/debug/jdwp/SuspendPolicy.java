package dev.sparkmaven.debug.jdwp;

/** What an event suspends, from least to most. */
public enum SuspendPolicy implements Coded {
    NONE(0),
    EVENT_THREAD(1),
    ALL(2);

    private final int code;

    SuspendPolicy(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
