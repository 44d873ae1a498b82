package dev.sparkmaven.maven;

import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Runs the job, streams its output, and fails the build unless the job succeeded. */
@Mojo(name = "submit", defaultPhase = LifecyclePhase.INTEGRATION_TEST, threadSafe = true)
@SuppressWarnings("NullAway.Init")
public final class SubmitMojo extends RunMojo {

    /**
     * With {@code false} the goal returns once the cluster has accepted the job. Only in cluster mode, with files that
     * the cluster uploads or can read by itself.
     */
    @Parameter(property = "spark.wait", defaultValue = "true")
    String wait;
}
