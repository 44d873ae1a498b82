package dev.sparkmaven.report;

import dev.sparkmaven.job.Outcome;

/** Something that happens in a run. */
public sealed interface Event {

    /** A run begins. In watch mode there are many. */
    record Started(String name) implements Event {}

    /** What runs where. */
    record Described(String master, String mainClass, String spark) implements Event {}

    /**
     * A line that the job printed.
     *
     * @param source empty for the driver, else such as {@code executor 1}
     * @param quiet whether it is below the log level, and so belongs in the log file only
     */
    record Output(String source, boolean standardError, boolean quiet, String text) implements Event {

        public String labelled() {
            return source.isEmpty() ? text : "[" + source + "] " + text;
        }
    }

    /** The plugin's own words. */
    record Message(boolean warning, String text) implements Event {}

    record Identified(String id) implements Event {}

    /** The job's state on its cluster, in the manager's words. */
    record StateChanged(String state) implements Event {}

    record SparkUi(String address) implements Event {}

    /**
     * The progress of a stage.
     *
     * @param status running, done or failed
     */
    record Stage(int id, String name, int tasks, int done, int failed, String status) implements Event {

        public boolean isRunning() {
            return status.equals("running");
        }
    }

    record ExecutorAdded(String id, String host, int cores) implements Event {}

    record ExecutorRemoved(String id, String reason) implements Event {}

    record Finished(Outcome outcome) implements Event {}
}
