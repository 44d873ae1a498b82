package dev.sparkmaven.report.page;

import dev.sparkmaven.job.State;
import dev.sparkmaven.report.Event;
import dev.sparkmaven.report.EventReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the page shows of a run, apart from its log. */
final class RunState implements EventReader {

    /** A streaming job has stages and executors without end. */
    private static final int KEPT = 200;

    private final Map<Integer, StageRow> stages = new LinkedHashMap<>();
    private final Map<String, ExecutorRow> executors = new LinkedHashMap<>();
    private int run;
    private String name = "";
    private String state = "WAITING";
    private long startedAt;
    private long endedAt;
    private int stagesSeen;
    private Event.@Nullable Described described;
    private @Nullable String id;
    private @Nullable String clusterState;
    private @Nullable String sparkUi;
    private @Nullable String cause;

    record StageRow(Event.Stage stage, long startedAt, long millis) {}

    record ExecutorRow(
            String id, String host, int cores, @Nullable String removed) {}

    /** @param run counts up in watch mode, where each run has a new log */
    record Snapshot(
            int run,
            String name,
            String state,
            long millis,
            Event.@Nullable Described described,
            @Nullable String id,
            @Nullable String clusterState,
            @Nullable String sparkUi,
            @Nullable String cause,
            int stagesSeen,
            List<StageRow> stages,
            List<ExecutorRow> executors) {}

    @Override
    public void read(Event event) {
        // Output is nearly all of the events, and must not wait for a browser's lock.
        if (!(event instanceof Event.Output)) {
            update(event, System.currentTimeMillis());
        }
    }

    private synchronized void update(Event event, long now) {
        if (event instanceof Event.Started started) {
            restart(started.name(), now);
        } else if (event instanceof Event.Described description) {
            described = description;
        } else if (event instanceof Event.Identified identified) {
            id = identified.id();
        } else if (event instanceof Event.StateChanged changed) {
            clusterState = changed.state();
        } else if (event instanceof Event.SparkUi ui) {
            sparkUi = ui.address();
        } else if (event instanceof Event.Stage stage) {
            StageRow before = stages.get(stage.id());
            stagesSeen += before == null ? 1 : 0;
            long start = before == null ? now : before.startedAt();
            keep(stages, stage.id(), new StageRow(stage, start, now - start));
        } else if (event instanceof Event.ExecutorAdded added) {
            keep(executors, added.id(), new ExecutorRow(added.id(), added.host(), added.cores(), null));
        } else if (event instanceof Event.ExecutorRemoved removed) {
            executors.computeIfPresent(
                    removed.id(), (same, row) -> new ExecutorRow(row.id(), row.host(), row.cores(), removed.reason()));
        } else if (event instanceof Event.Finished finished) {
            state = finished.outcome().state().name();
            cause = finished.outcome().cause();
            endedAt = now;
        }
    }

    private void restart(String jobName, long now) {
        run++;
        name = jobName;
        state = State.RUNNING.name();
        startedAt = now;
        endedAt = 0;
        stagesSeen = 0;
        id = null;
        clusterState = null;
        sparkUi = null;
        cause = null;
        stages.clear();
        executors.clear();
    }

    private static <K, V> void keep(Map<K, V> rows, K key, V row) {
        rows.put(key, row);
        if (rows.size() > KEPT) {
            rows.remove(rows.keySet().iterator().next());
        }
    }

    synchronized Snapshot snapshot() {
        long now = endedAt > 0 ? endedAt : System.currentTimeMillis();
        List<StageRow> rows = stages.values().stream()
                .map(row -> row.stage().isRunning()
                        ? new StageRow(row.stage(), row.startedAt(), now - row.startedAt())
                        : row)
                .toList();
        return new Snapshot(
                run,
                name,
                state,
                run == 0 ? 0 : now - startedAt,
                described,
                id,
                clusterState,
                sparkUi,
                cause,
                stagesSeen,
                rows,
                List.copyOf(executors.values()));
    }
}
