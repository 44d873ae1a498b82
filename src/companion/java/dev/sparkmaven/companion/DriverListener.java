package dev.sparkmaven.companion;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.spark.SparkConf;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerApplicationStart;
import org.apache.spark.scheduler.SparkListenerExecutorAdded;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.StageInfo;

/** Reports what the driver does, whatever its log level. */
public final class DriverListener extends SparkListener {

    private final Map<Integer, Progress> running = new HashMap<>();
    private final long reportEveryNanos;

    /** Spark calls this while it creates the context. */
    public DriverListener(SparkConf conf) {
        // In cluster mode these lines stay in the cluster's logs, so there are fewer.
        boolean inCluster = conf.get("spark.submit.deployMode", "client").equals("cluster");
        reportEveryNanos = TimeUnit.MILLISECONDS.toNanos(inCluster ? 2000 : 100);
        Wire.send(
                Wire.Kind.CONTEXT,
                conf.get("spark.master"),
                System.getProperty("java.vm.info", "").contains("sharing"));
        ServedFiles.report(Wire.Kind.CONTEXT, conf.get("spark.master"));
        DriverWatch.start();
    }

    @Override
    public void onApplicationStart(SparkListenerApplicationStart event) {
        if (event.appId().isDefined()) {
            Wire.send(Wire.Kind.APPLICATION, event.appId().get());
        }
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

    @Override
    public void onStageSubmitted(SparkListenerStageSubmitted event) {
        Progress progress = new Progress(event.stageInfo());
        running.put(event.stageInfo().stageId(), progress);
        progress.report("running");
    }

    @Override
    public void onTaskEnd(SparkListenerTaskEnd event) {
        Progress progress = running.get(event.stageId());
        if (progress == null) {
            return;
        }
        if (event.taskInfo().successful()) {
            progress.done.set(event.taskInfo().index());
        } else if (event.taskInfo().failed()) {
            progress.failed++;
        }
        // The last few tasks are the ones that people wait for, so each of them counts.
        boolean nearEnd = progress.stage.numTasks() - progress.done.cardinality() < 8;
        if (nearEnd || System.nanoTime() - progress.reportedAt > reportEveryNanos) {
            progress.report("running");
        }
    }

    @Override
    public void onStageCompleted(SparkListenerStageCompleted event) {
        Progress progress = running.remove(event.stageInfo().stageId());
        if (progress != null) {
            progress.report(event.stageInfo().failureReason().isDefined() ? "failed" : "done");
        }
    }

    private static final class Progress {
        final StageInfo stage;
        final BitSet done = new BitSet();
        int failed;
        long reportedAt;

        Progress(StageInfo stage) {
            this.stage = stage;
        }

        void report(String status) {
            reportedAt = System.nanoTime();
            Wire.send(
                    Wire.Kind.STAGE,
                    stage.stageId(),
                    stage.name(),
                    stage.numTasks(),
                    done.cardinality(),
                    failed,
                    status);
        }
    }
}
