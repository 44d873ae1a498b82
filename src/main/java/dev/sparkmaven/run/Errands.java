package dev.sparkmaven.run;

import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.cluster.ClusterJobs;
import dev.sparkmaven.cluster.ProbedJobs;
import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.host.Signal;
import dev.sparkmaven.host.Transcript;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.JvmOptions;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.report.Events;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Has the companion do on the submitting host what only that host can: ask the cluster, and open ports to it. */
record Errands(Request request, Site site, Events events) {

    /** Of the job's settings, those that say how to reach and log in to the cluster. */
    private static final Pattern CONNECTION_SETTING =
            Pattern.compile("spark\\.(hadoop|authenticate|network\\.crypto|ssl|kerberos|yarn\\.(keytab|principal)"
                    + "|kubernetes\\.(authenticate|context|namespace|trust|submission))\\b.*");

    private static final Set<String> LOGIN_OPTIONS = Set.of("--keytab", "--principal", "--proxy-user");

    /** The jobs of the site's cluster. */
    ClusterJobs jobs() {
        return site.steps().map(emr -> emr.jobs(request.project().output())).orElseGet(this::probe);
    }

    ProbedJobs probe() {
        return new ProbedJobs(
                this::startCompanion,
                site.master(),
                requireNonNullElse(site.target().masterUi(), ""));
    }

    private Running startCompanion(String mainClass, List<String> arguments, Lines output)
            throws IOException, InterruptedException {
        Map<String, String> own = new TreeMap<>(site.settings().own());
        own.keySet().removeIf(key -> !CONNECTION_SETTING.matcher(key).matches());
        // The defaults are meant for jobs: a probe needs none of their memory, options or downloads.
        own.putAll(Map.of(
                Keys.MASTER,
                "local",
                Keys.DEPLOY_MODE,
                "client",
                Keys.DRIVER_MEMORY,
                "512m",
                Keys.DRIVER_JAVA_OPTIONS,
                JvmOptions.join(probeOptions())));
        Stream.of(Keys.JARS, Keys.FILES, Keys.ARCHIVES, Keys.PACKAGES)
                .filter(site.settings().defaults()::containsKey)
                .forEach(key -> own.put(key, ""));
        List<String> login = new ArrayList<>();
        List<String> options = request.job().submitOptions();
        for (int i = 0; i + 1 < options.size(); i++) {
            if (LOGIN_OPTIONS.contains(options.get(i))) {
                login.addAll(options.subList(i, i + 2));
            }
        }
        Job probe = new Job(
                mainClass,
                site.host().stage(request.companion()),
                arguments,
                new Settings(own, site.settings().defaults()),
                login,
                request.job().environment());
        return site.host().start(new Submitter(request, site, events).command(probe), output);
    }

    /** A client-mode driver's options may say how this host logs in to the cluster. */
    private List<String> probeOptions() {
        Stream<String> security = site.settings().inClusterMode()
                ? Stream.empty()
                : site.settings().javaOptions(Keys.DRIVER_JAVA_OPTIONS).stream()
                        .filter(option -> option.matches("(?s)-Djavax?\\.(security|net\\.ssl)\\..*"));
        return Stream.concat(Stream.of("-XX:TieredStopAtLevel=1"), security).toList();
    }

    /** Starts a server of the companion's in a plain JVM, and returns what it says once it listens. */
    Signal serve(Class<?> mainClass, List<String> arguments, Consumer<Signal> later, Cleanup cleanup)
            throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(
                site.spark().java(),
                "-Xmx128m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                site.host().stage(request.companion()),
                mainClass.getName()));
        words.addAll(arguments);
        CompletableFuture<Signal> serving = new CompletableFuture<>();
        Transcript rest = new Transcript();
        Running server = cleanup.add(site.host()
                .start(
                        Command.of(words, Map.of()),
                        Signal.sorting(
                                signal -> {
                                    if (!serving.complete(signal)) {
                                        later.accept(signal);
                                    }
                                },
                                rest)));
        Waiting.forAny(Duration.ofMinutes(1), serving, server.exit());
        if (!serving.isDone()) {
            throw new SetupException(
                    "No port could be opened for the cluster on " + site.host().name() + ". Check <callbackHost>. "
                            + rest.errors().lines().findFirst().orElse(""));
        }
        return serving.join();
    }
}
