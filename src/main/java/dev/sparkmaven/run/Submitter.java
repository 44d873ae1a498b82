package dev.sparkmaven.run;

import dev.sparkmaven.host.Command;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.LogLevel;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.PropertiesText;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SubmitArguments;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.runtime.LogFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes the spark-submit command of a job on a site. */
record Submitter(Request request, Site site, Events events) {

    /** Windows allows 32,767 characters for a whole command, and Linux 131,072 for one word. */
    private static final int LONGEST_VALUE = 8000;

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
}
