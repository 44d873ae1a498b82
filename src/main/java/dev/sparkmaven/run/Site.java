package dev.sparkmaven.run;

import dev.sparkmaven.cluster.ClusterManager;
import dev.sparkmaven.runtime.Compatibility;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.host.Host;
import java.io.IOException;
import dev.sparkmaven.host.LocalHost;
import dev.sparkmaven.job.Master;
import java.util.Optional;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.runtime.Spark;
import dev.sparkmaven.host.ssh.SshHost;

/** A host with a Spark on it, and the job's settings there. */
record Site(Host host, Spark spark, Settings settings, Target target) {

    static Site open(Request request, Events events, Cleanup cleanup) throws IOException, InterruptedException {
        Target target = request.target();
        Host host = cleanup.add(target.ssh() == null ? new LocalHost(request.project().directory()) : SshHost.connect(target.ssh(), events::info));
        Spark spark = SparkChoice.choose(request, host);
        Compatibility.requireFittingJdk(spark.facts());
        Settings settings = request.job().settings(spark.facts().defaults(), target.namesInstallation());
        events.mask(request.secrets(settings.effective()));
        return new Site(host, spark, settings, target);
    }

    Master master() {
        return settings.master();
    }

    Optional<ClusterManager> manager() {
        return ClusterManager.of(master());
    }

    /** Whether the driver's JVM runs on the machine that runs Maven. */
    boolean driverRunsHere() {
        return !target.isRemote() && !settings.inClusterMode();
    }

    String describe() {
        return master().url() + (master().isCluster() ? settings.inClusterMode() ? ", cluster mode" : ", client mode" : "") + (target.isRemote() ? ", from " + host.name() : "");
    }
}
