package dev.sparkmaven.maven;

import org.apache.maven.plugins.annotations.Parameter;

/** The parameters of the goals that run a job under a debugger. */
@SuppressWarnings("NullAway.Init")
abstract class DebugParametersMojo extends RunMojo {

    /**
     * {@code attach}: the debugger connects to the plugin's port. {@code listen}: the debugger listens, and the plugin
     * connects to it.
     */
    @Parameter(property = "spark.debugMode", defaultValue = "attach")
    String debugMode;

    /** The debugger's end. Anyone who reaches a port that is opened beyond loopback can run code as the job. */
    @Parameter(property = "spark.debugHost", defaultValue = "127.0.0.1")
    String debugHost;

    /** The debugger's port. {@code 0} picks a free one. */
    @Parameter(property = "spark.debugPort", defaultValue = "5005")
    String debugPort;

    /** Whether the debugged JVMs wait for the debugger before any of the job's code runs. */
    @Parameter(property = "spark.debugSuspend", defaultValue = "true")
    String debugSuspend;

    /**
     * How long the job waits for a debugger before it is killed, or {@code none}. By default {@code 10m} on a cluster,
     * and no limit otherwise.
     */
    @Parameter(property = "spark.debugWait")
    String debugWait;

    /**
     * The executors to debug: {@code all}, or ids such as {@code 1,3}. By default the first 50 that are alive. The
     * others run on undisturbed.
     */
    @Parameter(property = "spark.debugExecutors")
    String debugExecutors;
}
