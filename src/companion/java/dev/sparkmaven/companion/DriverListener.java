package dev.sparkmaven.companion;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import org.apache.spark.SparkConf;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerApplicationEnd;
import org.apache.spark.scheduler.SparkListenerApplicationStart;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.scheduler.SparkListenerExecutorAdded;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.StageInfo;

/** Reports what the driver does, whatever its log level. */
public final class DriverListener extends SparkListener {

    private final Map<Integer, Progress> running = new HashMap<>();
    private final Map<String, String> queries = new HashMap<>();
    private final Timer timer = new Timer("spark-maven-progress", true);

    /** Spark calls this while it creates the context. */
    public DriverListener(SparkConf conf) {
        Wire.send(
                Wire.Kind.CONTEXT,
                conf.get("spark.master"),
                System.getProperty("java.vm.info", "").contains("sharing"));
        ServedFiles.report(Wire.Kind.CONTEXT, conf.get("spark.master"));
        DriverWatch.start();
        // In cluster mode these lines stay in the cluster's logs, so there are fewer.
        long period = conf.get("spark.submit.deployMode", "client").equals("cluster") ? 2000 : 200;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        reportProgress();
                    }
                },
                period,
                period);
    }

    @Override
    public void onApplicationStart(SparkListenerApplicationStart event) {
        if (event.appId().isDefined()) {
            Wire.send(Wire.Kind.APPLICATION, event.appId().get());
        }
    }

    @Override
    public void onApplicationEnd(SparkListenerApplicationEnd event) {
        timer.cancel();
    }

    @Override
    public void onExecutorAdded(SparkListenerExecutorAdded event) {
        Wire.send(
                Wire.Kind.EXECUTOR_ADDED,
                event.executorId(),
                event.executorInfo().executorHost(),
                event.executorInfo().totalCores());
    }

    @Override
    public void onExecutorRemoved(SparkListenerExecutorRemoved event) {
        Wire.send(Wire.Kind.EXECUTOR_REMOVED, event.executorId(), event.reason());
    }

    /** A query's stages are named after a line in Spark's thread pool. The query itself is named after the user's. */
    @Override
    public void onOtherEvent(SparkListenerEvent event) {
        Class<?> type = event.getClass();
        try {
            if (type.getName().endsWith(".SparkListenerSQLExecutionStart")) {
                queries.put(
                        type.getMethod("executionId").invoke(event).toString(),
                        String.valueOf(type.getMethod("description").invoke(event)));
            } else if (type.getName().endsWith(".SparkListenerSQLExecutionEnd")) {
                queries.remove(type.getMethod("executionId").invoke(event).toString());
            }
        } catch (ReflectiveOperationException otherSpark) {
            // The stages keep their own names.
        }
    }

    @Override
    public synchronized void onStageSubmitted(SparkListenerStageSubmitted event) {
        String query = event.properties() == null ? "" : event.properties().getProperty("spark.sql.execution.id", "");
        Progress progress = new Progress(
                event.stageInfo(), queries.getOrDefault(query, event.stageInfo().name()));
        running.put(event.stageInfo().stageId(), progress);
        progress.report("running");
    }

    @Override
    public synchronized void onTaskEnd(SparkListenerTaskEnd event) {
        Progress progress = running.get(event.stageId());
        if (progress == null) {
            return;
        }
        if (event.taskInfo().successful()) {
            progress.done.set(event.taskInfo().index());
        } else if (event.taskInfo().failed()) {
            progress.failed++;
        }
        progress.changed = true;
    }

    @Override
    public synchronized void onStageCompleted(SparkListenerStageCompleted event) {
        Progress progress = running.remove(event.stageInfo().stageId());
        if (progress != null) {
            progress.report(event.stageInfo().failureReason().isDefined() ? "failed" : "done");
        }
    }

    private synchronized void reportProgress() {
        running.values().stream().filter(progress -> progress.changed).forEach(progress -> progress.report("running"));
    }

    private static final class Progress {
        private static final int LONGEST_NAME = 120;

        final StageInfo stage;
        final String name;
        final BitSet done = new BitSet();
        int failed;
        boolean changed;

        Progress(StageInfo stage, String description) {
            this.stage = stage;
            this.name = description
                    .substring(0, Math.min(description.length(), LONGEST_NAME))
                    .replaceAll("\\s+", " ")
                    .trim();
        }

        void report(String status) {
            changed = false;
            Wire.send(Wire.Kind.STAGE, stage.stageId(), name, stage.numTasks(), done.cardinality(), failed, status);
        }
    }
}
