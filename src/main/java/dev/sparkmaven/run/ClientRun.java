package dev.sparkmaven.run;

import dev.sparkmaven.cluster.ClusterManager;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.report.Events;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Runs a job whose driver is the spark-submit process. */
record ClientRun(Request request, Prepared prepared, Events events, Stop stop, Cleanup cleanup, Launcher launcher) {

    Ending execute() throws IOException, InterruptedException {
        Site site = prepared.site();
        Job job = prepared.job();
        ExecutorLogs executors = null;
        if (site.master().kind() == Master.Kind.LOCAL_CLUSTER && site.staysHere()) {
            executors = cleanup.add(ExecutorLogs.follow(
                    Path.of(site.spark().facts().home()), request.project().output(), prepared.driver()::marked));
            job = job.withVariable("SPARK_HOME", executors.home().toString());
        }
        Job launched = job;
        Running driver = stop.interrupting(() ->
                cleanup.add(launcher.start(prepared, launched, prepared.driver().marked(""))));
        Waiting.forAny(driver.exit(), stop.requested());
        driver.close();
        if (executors != null) {
            executors.drain();
        }
        Optional<String> id = prepared.driver().id();
        if (site.master().kind() == Master.Kind.YARN) {
            id.ifPresent(known -> new LastJob(known, "").remember(request, site, events));
        }
        if (!stop.requested().isDone()) {
            // Only now, so that the first run has the machine to itself.
            if (prepared.cache().isPresent()
                    && prepared.cache().get().maintain(prepared.driver().sharesClassData())) {
                events.info(
                        "Preparing the start-up cache in the background, at low priority. Later runs start faster.");
            }
            return new Ending(Verdicts.ofExit(driver.exit().join(), site).withId(id.orElse(null)));
        }
        Outcome stopped = stop.requested().join().withId(id.orElse(null));
        // A standalone master drops an application with its driver. The others keep a queued application, or pods.
        return new Ending(site.manager()
                .filter(ClusterManager::findsByTag)
                .map(manager -> Verdicts.afterKill(
                        stopped, id, prepared.tag(), manager, new Errands(request, site, events).probe(), events))
                .orElse(stopped));
    }
}
