package dev.sparkmaven.maven;

import dev.sparkmaven.report.page.Monitor;
import dev.sparkmaven.run.Request;
import dev.sparkmaven.run.SourceTree;
import dev.sparkmaven.run.Stop;
import dev.sparkmaven.run.Watch;
import java.io.IOException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Runs a local job again each time a source file is saved, in a JVM that has warmed up beforehand. For any other target
 * a save compiles, and Enter submits.
 */
@Mojo(name = "watch", threadSafe = true)
public final class WatchMojo extends RunMojo {

    @Override
    void run(Invocation invocation, Monitor monitor) throws MojoFailureException, IOException, InterruptedException {
        invocation.refuseMisspellings();
        Request unbuilt = invocation.plainRequest(null);
        WatchedModules modules = new WatchedModules(invocation, getLog());
        Watch watch = new Watch(invocation.terminal(), new SourceTree(modules.roots()), modules, monitor.readers());
        monitor.onStop(watch::stopJob, true);
        Stop stop = new Stop();
        conclude(stop.onShutdown(getLog()::info, () -> {
            watch.until(stop, unbuilt, System.in);
            return stop.requested().join().withCause("Watching has ended.");
        }));
    }
}
