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
import dev.sparkmaven.job.LogLevel;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.PropertiesText;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.SubmitArguments;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.runtime.Companion;
import dev.sparkmaven.runtime.LogFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Starts spark-submit on a site, for the job or for a companion class. */
final class Submitter {

    /** Windows allows 32,767 characters for a whole command, and Linux 131,072 for one word. */
    private static final int LONGEST_VALUE = 8000;

    /** Of the job's settings, those that say how to reach and log in to the cluster. */
    private static final Pattern CONNECTION_SETTING =
            Pattern.compile("spark\\.(hadoop|authenticate|network\\.crypto|ssl|kerberos|yarn\\.(keytab|principal)"
                    + "|kubernetes\\.(authenticate|context|namespace|trust|submission))\\b.*");

    private static final Set<String> LOGIN_OPTIONS = Set.of("--keytab", "--principal", "--proxy-user");

    private final Request request;
    private final Site site;
    private final Events events;

    Submitter(Request request, Site site, Events events) {
        this.request = request;
        this.site = site;
        this.events = events;
    }

    Path companion() throws IOException {
        return Companion.extractTo(request.project().output());
    }

    /** The JVM option for the plugin's own log configuration, which it stages. */
    String loggingOption(LogLevel level, Staging staging) throws IOException, InterruptedException {
        LogFiles logFiles = new LogFiles(site.spark().facts());
        return logFiles.option(
                staging.place(List.of(logFiles.write(request.project().output(), level)))
                        .get(0));
    }

    /** Puts files where spark-submit reads them, or for a dry run only tells where that is. */
    @FunctionalInterface
    interface Staging {
        List<String> place(List<Path> files) throws IOException, InterruptedException;
    }

    /** The command for a job whose files are staged. */
    Command command(Job job) throws IOException, InterruptedException {
        if (!job.settings().inClusterMode() || site.steps().isPresent()) {
            return site.spark().submit(arguments(job, false), job.environment());
        }
        // Under a site's own log level spark-submit may not even print the job's id.
        String logging = loggingOption(request.logLevel(), site.host()::stage);
        if (site.master().kind() == Master.Kind.STANDALONE) {
            // The legacy protocol hands spark-submit's whole environment to the driver, JAVA_HOME included.
            Map<String, String> environment = job.portableEnvironment();
            environment.putIfAbsent("LANG", "C.UTF-8");
            return new Command(
                    site.spark().launchLine().submit(List.of(logging), arguments(job, true)), environment, false);
        }
        String options = site.spark().submitterOptions() + " " + logging;
        return site.spark()
                .submit(
                        arguments(job, false),
                        job.withVariable("SPARK_SUBMIT_OPTS", options.strip()).environment());
    }

    /** Secret and very long settings go into a private file, which then has to hold the defaults too. */
    List<String> arguments(Job job, boolean defaultsNeeded) throws IOException, InterruptedException {
        Map<String, String> inFile = new TreeMap<>(job.settings().own());
        inFile.entrySet()
                .removeIf(setting -> setting.getValue().length() <= LONGEST_VALUE
                        && !events.secrets().isSecret(setting.getKey(), setting.getValue()));
        if (inFile.isEmpty() && !defaultsNeeded) {
            return SubmitArguments.of(job);
        }
        Settings visible = job.settings();
        for (String key : inFile.keySet()) {
            visible = visible.without(key);
        }
        Optional<String> file = site.host()
                .storePrivately(PropertiesText.format(
                        new Settings(inFile, job.settings().defaults()).effective()));
        return file.isEmpty()
                ? SubmitArguments.of(job)
                : Stream.concat(
                                Stream.of("--properties-file", file.get()),
                                SubmitArguments.of(job.with(visible)).stream())
                        .toList();
    }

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
                site.host().stage(companion()),
                arguments,
                new Settings(own, site.settings().defaults()),
                login,
                request.job().environment());
        return site.host().start(command(probe), output);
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
                site.host().stage(companion()),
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
