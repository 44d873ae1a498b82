package dev.sparkmaven.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.cluster.ClusterManager;
import dev.sparkmaven.cluster.ExactArguments;
import dev.sparkmaven.companion.Entry;
import dev.sparkmaven.companion.FileServer;
import dev.sparkmaven.companion.ServedFiles;
import dev.sparkmaven.companion.Wire;
import dev.sparkmaven.host.Platform;
import dev.sparkmaven.host.Signal;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.JvmOptions;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Resource;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.runtime.Companion;
import dev.sparkmaven.runtime.ShippedFiles;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gets a job's files to where its driver reads them, and adds the companion that reports from there. */
final class Shipping {

    private static final int FEW_JARS = 10;

    private final Request request;
    private final Site site;
    private final Errands errands;
    private final ShippedFiles files;
    private final CompletableFuture<String> driversMaster = new CompletableFuture<>();
    private boolean served;

    Shipping(Request request, Site site, Errands errands, ShippedFiles files) {
        this.request = request;
        this.site = site;
        this.errands = errands;
        this.files = files;
    }

    private ClusterManager.Delivery delivery() {
        return site.settings().inClusterMode()
                ? site.manager().orElseThrow().delivery(site.settings())
                : ClusterManager.Delivery.UPLOADED;
    }

    /** A job that the cluster can read by itself is not tied to this machine just for the companion's sake. */
    boolean carriesCompanion(Job job) {
        return delivery() == ClusterManager.Delivery.UPLOADED
                || !job.localFiles().isEmpty();
    }

    void requireSelfSufficient(Job job) {
        if (delivery() == ClusterManager.Delivery.SERVED && !job.localFiles().isEmpty()) {
            throw new SetupException("<wait> is false, but a standalone cluster uploads nothing and would fetch "
                    + job.localFiles().get(0)
                    + " from this build. Wait for the job, or give <application> and the other files as"
                    + " URIs that the workers can read.");
        }
    }

    /** @param listening whether to add the listener, whose signals only the plugin can read */
    Job withCompanion(Job job, JobLogging logging, boolean listening) throws IOException {
        if (!carriesCompanion(job)) {
            return job;
        }
        Settings settings = logging.applyOnCluster(job.settings(), files);
        boolean sameLocale = site.driverRunsHere()
                && (Platform.WINDOWS || UTF_8.name().equals(System.getProperty("native.encoding")));
        boolean entryWanted = settings.inClusterMode()
                && (logging.usersFile().isPresent() || delivery() == ClusterManager.Delivery.SERVED);
        Job entered = ExactArguments.protect(job.with(settings), site.isDetached(), sameLocale, entryWanted);
        if (!listening && entered.equals(job)) {
            return job;
        }
        List<String> jars = new ArrayList<>(settings.ownList(Keys.JARS));
        jars.add(files.jar(request.companion()));
        settings = settings.withList(Keys.JARS, jars);
        return entered.with(
                listening ? settings.plusItems("spark.extraListeners", List.of(Companion.LISTENER)) : settings);
    }

    /** Spark takes some 10 ms for each jar, which a job that stays on this machine need not pay. */
    Job linkingManyJars(Job job) throws IOException {
        List<String> jars = job.settings().list(Keys.JARS);
        boolean worthIt = jars.size() > FEW_JARS
                && site.staysHere()
                && jars.stream().map(Resource::parse).allMatch(Resource::isLocal);
        return worthIt ? job.with(job.settings().with(Keys.JARS, files.linking(jars))) : job;
    }

    Job stage(Job job, Submitter.Staging staging) throws IOException, InterruptedException {
        List<String> local = job.localFiles();
        return relocate(job, local, staging.place(local.stream().map(Path::of).toList()));
    }

    /**
     * A given list replaces the installation's, so that one is put back in front, once no path can be mistaken for a
     * local one.
     */
    static Job keepingDefaultFiles(Job job) {
        Settings settings = job.settings();
        for (String key : Keys.FILE_LISTS) {
            settings = settings.without(key).plusItems(key, settings.ownList(key));
        }
        return job.with(settings);
    }

    /**
     * What a standalone cluster's driver needs beyond its settings: its files, Java's module options and its variables.
     */
    Job forStandaloneDriver(Job staged, Callbacks callbacks, DriverOutput driver, Cleanup cleanup)
            throws IOException, InterruptedException {
        Settings settings = withModuleOptions(staged.settings())
                .with(
                        "spark.master.rest.enabled",
                        String.valueOf(callbacks.route().rest()));
        List<String> paths = staged.localFiles();
        if (paths.isEmpty()) {
            return staged.with(settings);
        }
        Signal server = errands.serve(
                FileServer.class,
                Stream.concat(Stream.of(callbacks.host()), paths.stream()).toList(),
                report -> {
                    if (report.kind() == Wire.Kind.DRIVER_MASTER) {
                        driversMaster.complete(report.field(0));
                    } else {
                        driver.signal(report);
                    }
                },
                cleanup);
        served = true;
        String base = "http://" + Callbacks.authority(callbacks.host(), server.number(0)) + server.field(1);
        if (callbacks.route().rest() && !request.job().environment().isEmpty()) {
            settings = settings.with(Entry.ADOPT_ENVIRONMENT, "true");
        }
        return relocate(
                staged.with(settings.with(ServedFiles.BASE, base)),
                paths,
                IntStream.range(0, paths.size())
                        .mapToObj(i -> base + i + "/"
                                + URLEncoder.encode(Resource.parse(paths.get(i)).name(), UTF_8)
                                        .replace("+", "%20"))
                        .toList());
    }

    /** A worker starts a driver with neither the launcher's options nor {@code spark.driver.defaultJavaOptions}. */
    Settings withModuleOptions(Settings settings) throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(site.spark().launchLine().moduleOptions());
        options.addAll(settings.javaOptions(Keys.DRIVER_JAVA_OPTIONS));
        return settings.with(Keys.DRIVER_JAVA_OPTIONS, JvmOptions.join(options));
    }

    /** The master's own address, which a driver reports when it fetches its files. Empty if none will. */
    Optional<CompletableFuture<String>> driversMaster() {
        return served ? Optional.of(driversMaster) : Optional.empty();
    }

    private static Job relocate(Job job, List<String> from, List<String> to) {
        return job.relocated(IntStream.range(0, from.size()).boxed().collect(Collectors.toMap(from::get, to::get)));
    }
}
