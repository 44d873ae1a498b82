package dev.sparkmaven.run;

import dev.sparkmaven.job.Job;
import dev.sparkmaven.runtime.StartupCache;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A job that is ready to start, and what goes with it.
 *
 * @param job as spark-submit gets it
 * @param tag marks the job on its cluster
 */
record Prepared(
        Site site,
        Submitter submitter,
        Assembly assembly,
        Job job,
        String tag,
        JobLogging logging,
        DriverOutput driver,
        Optional<CompletableFuture<String>> driversMaster,
        Optional<Debugging> debugging,
        Optional<StartupCache> cache) {}
