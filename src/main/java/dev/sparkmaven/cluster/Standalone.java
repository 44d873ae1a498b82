package dev.sparkmaven.cluster;

import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.Settings;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Spark's own master, through its legacy port or its REST port. */
record Standalone(Master master) implements ClusterManager {

    private static final Pattern ID = Pattern.compile("driver-[\\w-]+");
    private static final Pattern ACCEPTED =
            Pattern.compile("(?:Driver successfully submitted|Submission successfully created) as (" + ID + ")");

    @Override
    public List<String> modules() {
        return List.of();
    }

    @Override
    public Job prepare(Job job, String tag) {
        return job.settings().inClusterMode()
                ? job.with(job.settings().with("spark.standalone.submit.waitAppCompletion", "false"))
                : job;
    }

    @Override
    public Delivery delivery(Settings settings) {
        return Delivery.SERVED;
    }

    @Override
    public boolean findsByTag() {
        return false;
    }

    @Override
    public Optional<Pattern> acceptance() {
        return Optional.of(ACCEPTED);
    }

    @Override
    public Pattern idSyntax() {
        return ID;
    }

    @Override
    public String statusByHand(String id) {
        return "look for " + id + " in the web UI of " + master.url();
    }

    @Override
    public String killByHand(String id) {
        return "spark-class org.apache.spark.deploy.Client kill " + master.url() + " " + id;
    }
}
