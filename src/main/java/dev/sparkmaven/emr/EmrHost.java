package dev.sparkmaven.emr;

import dev.sparkmaven.cluster.ClusterJobs;
import dev.sparkmaven.cluster.ClusterManager;
import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Host;
import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.runtime.Spark;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import software.amazon.awssdk.services.emr.model.Cluster;

/** An EMR cluster that is reached through AWS alone: files go to S3, and a command is a step. */
public final class EmrHost implements Host {

    /** Stands for an exit code when it is not known whether the step was added. */
    private static final int UNCERTAIN = 255;

    private final Aws aws;
    private final Cluster cluster;
    private final EmrTarget target;
    private final S3Store store;
    private final Steps steps;

    private EmrHost(Aws aws, Cluster cluster, EmrTarget target, Consumer<String> progress) {
        this.aws = aws;
        this.cluster = cluster;
        this.target = target;
        this.store = new S3Store(aws, target.staging(), progress);
        this.steps = new Steps(aws, cluster.id());
    }

    public static EmrHost connect(EmrTarget target, Consumer<String> progress) throws IOException {
        Aws aws = Aws.connect();
        try {
            return new EmrHost(aws, Clusters.find(aws, target.cluster()), target, progress);
        } catch (IOException | RuntimeException e) {
            aws.close();
            throw e;
        }
    }

    public Spark spark() {
        return new StepSpark(Clusters.sparkOf(cluster), store);
    }

    public ClusterManager manager() {
        return new StepManager(cluster.id());
    }

    /**
     * The cluster's steps.
     *
     * @param scratch a local folder for the companion's jar
     */
    public ClusterJobs jobs(Path scratch) {
        Optional<StepLogs> logs = Optional.ofNullable(cluster.logUri())
                .map(uri -> new StepLogs(store, S3Path.parse(uri).resolve(cluster.id())));
        return new StepJobs(steps, store, logs, target.logWait(), scratch);
    }

    /** The public name of the primary node, or its private one in a private subnet. */
    public String primaryNode() {
        requireActive();
        return Optional.ofNullable(cluster.masterPublicDnsName())
                .orElseThrow(() -> new SetupException(name() + " has no primary node yet. Wait until it has started."));
    }

    /** Checks that a job could be submitted, without writing anything. */
    public String describeAccess() throws IOException {
        requireActive();
        store.list(store.root().resolve("none"));
        return name() + " is " + cluster.status().stateAsString() + ", " + store.root() + " can be listed, and logs go "
                + (cluster.logUri() == null ? "nowhere" : "to " + cluster.logUri());
    }

    private void requireActive() {
        if (!Clusters.ACTIVE.contains(cluster.status().state())) {
            throw new SetupException(name() + " is " + cluster.status().stateAsString()
                    + " and takes no jobs. Set <emrCluster> to one that runs.");
        }
    }

    @Override
    public String name() {
        return "EMR cluster " + cluster.id();
    }

    /** Adds the step, and ends as spark-submit does once a cluster has accepted a job. */
    @Override
    public Running start(Command command, Lines output) {
        requireActive();
        List<String> words = command.words();
        return new Polling(() -> {
            try {
                output.line(true, StepManager.ACCEPTED + steps.add(words.get(words.indexOf("--name") + 1), words));
                return 0;
            } catch (IOException e) {
                output.line(true, String.valueOf(e.getMessage()));
                return e instanceof Steps.Uncertain ? UNCERTAIN : 1;
            } finally {
                output.idle();
            }
        });
    }

    @Override
    public List<String> stage(List<Path> files) throws IOException, InterruptedException {
        requireActive();
        return store.stage(files).stream().map(S3Path::toString).toList();
    }

    @Override
    public List<String> locate(List<Path> files) throws IOException {
        return store.locate(files).stream().map(S3Path::toString).toList();
    }

    @Override
    public Optional<String> storePrivately(String text) {
        return Optional.empty();
    }

    @Override
    public int tunnelToHere(int port) throws IOException {
        throw new IOException("A step has no tunnel. That takes SSH.");
    }

    @Override
    public URI forward(URI address) {
        return address;
    }

    @Override
    public boolean lostConnection(int exitCode) {
        return exitCode == UNCERTAIN;
    }

    @Override
    public void close() {
        aws.close();
    }
}
