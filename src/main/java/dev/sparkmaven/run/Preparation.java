package dev.sparkmaven.run;

import static java.util.stream.Collectors.joining;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.debug.DebugSettings;
import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Digests;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.ShellWords;
import dev.sparkmaven.job.SubmitArguments;
import dev.sparkmaven.report.Event;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.runtime.Program;
import dev.sparkmaven.runtime.ShippedFiles;
import dev.sparkmaven.runtime.StartupCache;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Everything between a request and the start of spark-submit. Nothing here leaves anything on a cluster. */
final class Preparation {

    private static final String LOCAL_IP = "SPARK_LOCAL_IP";

    private final Request request;
    private final Events events;
    private final Cleanup cleanup;
    private final Site site;
    private final Submitter submitter;
    private final Errands errands;
    private final Assembly assembly;
    private final JobLogging logging;
    private final Shipping shipping;
    private final String tag = "spark-maven-" + Digests.random().substring(0, 16);

    Preparation(Request request, Site site, Events events, Cleanup cleanup, ShippedFiles files) throws IOException {
        this.request = request;
        this.events = events;
        this.cleanup = cleanup;
        this.site = site;
        this.submitter = new Submitter(request, site, events);
        this.errands = new Errands(request, site, events);
        this.assembly = Assembly.of(request, site, files);
        this.shipping = new Shipping(request, site, errands, files);
        check();
        announce();
        this.logging = JobLogging.of(request, site, assembly, events);
    }

    private void check() {
        assembly.enforceFindings(events);
        if (!request.waits()) {
            if (!site.isDetached() || request.debug() != null) {
                throw new SetupException("<wait> is false, which works only for spark:submit with <deployMode> cluster."
                        + " Any other job ends with the build.");
            }
            shipping.requireSelfSufficient(assembly.job());
        }
        if (request.debug() != null) {
            DebugSettings.requireNoAgent(site.settings(), request.environment(), request.debug());
        }
    }

    private void announce() {
        Program program = assembly.program();

        events.info("Profile: " + request.profileNames());
        events.info("Runtime: " + site.spark().facts().describe());
        events.info("Master:  " + site.describe());
        events.info("Job:     " + program.describe());
        events.publish(new Event.Described(
                site.describe(), program.mainClass(), site.spark().facts().describe()));
    }

    Prepared forRun(Stop stop) throws IOException, InterruptedException {
        Callbacks callbacks = new Callbacks(site, errands, events, cleanup);
        Optional<Debugging> debugging = Optional.ofNullable(request.debug())
                .map(plan -> new Debugging(plan, site.master(), events, stop, cleanup));
        DriverOutput driver = new DriverOutput(site, events, stop);
        Job job = onLoopback(staged());
        if (debugging.isPresent()) {
            job = job.with(debugging.get().open(job.settings(), callbacks));
        }
        if (isStandaloneDriver()) {
            job = shipping.forStandaloneDriver(job, callbacks, driver, cleanup);
        }
        Optional<StartupCache> cache = request.startupCache() && site.staysHere()
                ? StartupCache.of(site.spark(), job.settings())
                : Optional.empty();
        if (cache.isPresent()) {
            job = job.with(cache.get().apply(job.settings()));
        }
        return new Prepared(
                site,
                submitter,
                assembly,
                Shipping.keepingDefaultFiles(job),
                tag,
                logging,
                driver,
                shipping.driversMaster(),
                debugging,
                cache);
    }

    /**
     * The command as a user would run it: without the relay, the listener and the log marks that only the plugin reads.
     */
    String dryRun() throws IOException, InterruptedException {
        Job job = isStandaloneDriver()
                ? managed().with(shipping.withModuleOptions(managed().settings()))
                : withCompanion(false);
        job = shipping.stage(job, site.host()::locate);
        if (logging.usersFile().isPresent()) {
            job = job.with(
                    logging.applyOnHost(job.settings(), site, submitter, request.logLevel(), site.host()::locate));
        }
        DebugPlan plan = request.debug();
        if (plan != null) {
            events.info("These JVMs dial a debugger that listens. In a real run they dial the plugin's relay.");
            job = job.with(DebugSettings.withAgent(
                    job.settings(), plan, Callbacks.authority(plan.host(), plan.port()), List.of()));
        }
        Command command = site.spark()
                .submitByHand(
                        events.secrets().mask(SubmitArguments.of(Shipping.keepingDefaultFiles(job))),
                        job.environment());
        String variables = command.environment().entrySet().stream()
                .map(variable -> variable.getKey() + "="
                        + ShellWords.quote(events.secrets()
                                .mask(List.of(variable.toString()))
                                .get(0)
                                .split("=", 2)[1]) + " ")
                .collect(joining());
        return variables + ShellWords.join(command.words());
    }

    private Job managed() {
        return site.manager()
                .map(manager -> manager.prepare(assembly.job(), tag))
                .orElse(assembly.job());
    }

    private Job withCompanion(boolean listening) throws IOException {
        Job job = shipping.withCompanion(managed(), logging, listening);
        return site.manager().map(manager -> manager.quoteArguments(job)).orElse(job);
    }

    private Job staged() throws IOException, InterruptedException {
        Job job = shipping.stage(
                shipping.linkingManyJars(
                        withCompanion(request.waits() && site.steps().isEmpty())),
                site.host()::stage);
        return job.with(logging.applyOnHost(job.settings(), site, submitter, request.logLevel(), site.host()::stage));
    }

    /** Left alone, Spark opens its ports and its UI to the network even for a job that never leaves the host. */
    private Job onLoopback(Job job) {
        boolean chosen = request.environment().containsKey(LOCAL_IP)
                || Stream.of("spark.driver.host", "spark.driver.bindAddress")
                        .anyMatch(job.settings().effective()::containsKey);
        return site.master().isCluster() || chosen ? job : job.withVariable(LOCAL_IP, Callbacks.LOOPBACK);
    }

    private boolean isStandaloneDriver() {
        return site.master().kind() == Master.Kind.STANDALONE && site.settings().inClusterMode();
    }
}
