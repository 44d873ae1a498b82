package dev.sparkmaven.report;

/** Takes a run's events, one at a time and in order. It must be quick, since the job's output waits for it. */
@FunctionalInterface
public interface EventReader {

    void read(Event event);

    /** Nothing more has happened for now, so what is buffered should be shown. */
    default void flush() {}
}
