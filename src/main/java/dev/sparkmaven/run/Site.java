package dev.sparkmaven.run;

import dev.sparkmaven.cluster.ClusterManager;
import dev.sparkmaven.emr.EmrHost;
import dev.sparkmaven.emr.EmrTarget;
import dev.sparkmaven.host.Host;
import dev.sparkmaven.host.LocalHost;
import dev.sparkmaven.host.ssh.SshHost;
import dev.sparkmaven.host.ssh.SshTarget;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.runtime.Compatibility;
import dev.sparkmaven.runtime.Spark;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/**
 * A host with a Spark on it, and the job's settings there.
 *
 * @param steps the host again, if its commands are EMR steps
 */
record Site(Host host, Spark spark, Settings settings, Target target, Optional<EmrHost> steps) {

    /** The site of a run. A step cannot be debugged. */
    static Site open(Request request, Events events, Cleanup cleanup) throws IOException, InterruptedException {
        return request.debug() == null ? forJobs(request, events, cleanup) : throughShell(request, events, cleanup);
    }

    static Site forJobs(Request request, Events events, Cleanup cleanup) throws IOException, InterruptedException {
        EmrTarget emr = request.target().emr();
        if (emr == null) {
            return throughShell(request, events, cleanup);
        }
        EmrHost steps = cleanup.add(EmrHost.connect(emr, events::info));
        return of(request, events, steps, steps.spark(), Optional.of(steps));
    }

    /** This machine, or an SSH host, which on EMR is the primary node. */
    static Site throughShell(Request request, Events events, Cleanup cleanup) throws IOException, InterruptedException {
        Host host = cleanup.add(connect(request, events));
        return of(request, events, host, SparkChoice.choose(request, host), Optional.empty());
    }

    private static Site of(Request request, Events events, Host host, Spark spark, Optional<EmrHost> steps) {
        Target target = request.target();
        Compatibility.requireFittingJdk(spark.facts());
        Settings settings = request.job().settings(spark.facts().defaults(), target.namesInstallation());
        events.mask(request.secrets(settings.effective()));
        return new Site(host, spark, settings, target, steps);
    }

    private static Host connect(Request request, Events events) throws IOException, InterruptedException {
        SshTarget ssh = request.target().ssh();
        EmrTarget emr = request.target().emr();
        if (emr != null && ssh == null) {
            throw new SetupException("Debugging on EMR goes through SSH to the primary node."
                    + " Name a <server> with the cluster's key in <sshServerId>,"
                    + " or give <sshOptions> such as IdentityFile=~/.ssh/emr.pem.");
        }
        if (ssh != null && emr != null && emr.findsSshHost()) {
            try (EmrHost cluster = EmrHost.connect(emr, events::info)) {
                ssh = ssh.at(cluster.primaryNode());
            }
        }
        return ssh == null ? new LocalHost(request.project().directory()) : SshHost.connect(ssh, events::info);
    }

    /** Whether all of the job runs on this machine. An installation's defaults may name a cluster. */
    static boolean runsHere(Request request) throws IOException, InterruptedException {
        if (!request.target().namesInstallation()) {
            return !request.job().settings(Map.of(), false).master().isCluster();
        }
        Events silent = request.events();
        try (Cleanup cleanup = new Cleanup(silent::warn)) {
            return !request.target().isRemote()
                    && open(request, silent, cleanup).staysHere();
        }
    }

    Site on(Host other) {
        return new Site(other, spark, settings, target, steps);
    }

    Master master() {
        return settings.master();
    }

    Optional<ClusterManager> manager() {
        return steps.map(EmrHost::manager).or(() -> ClusterManager.of(master()));
    }

    /** Whether the job goes on without the command that submits it, and has to be followed through its manager. */
    boolean isDetached() {
        return settings.inClusterMode() || steps.isPresent();
    }

    /** Whether the driver's JVM runs on the machine that runs Maven. */
    boolean driverRunsHere() {
        return !target.isRemote() && !isDetached();
    }

    /** Whether its executors do too. */
    boolean staysHere() {
        return driverRunsHere() && !master().isCluster();
    }

    String describe() {
        return master().url()
                + (master().isCluster() ? settings.inClusterMode() ? ", cluster mode" : ", client mode" : "")
                + (target.isRemote() ? ", from " + host.name() : "");
    }
}
