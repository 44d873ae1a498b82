package dev.sparkmaven.run;

import dev.sparkmaven.companion.LogFilePlugin;
import dev.sparkmaven.job.JvmOptions;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.LogLevel;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.Resource;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.runtime.Companion;
import dev.sparkmaven.runtime.LogFiles;
import dev.sparkmaven.runtime.ShippedFiles;
import dev.sparkmaven.runtime.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gives the job's JVMs their log configuration: the user's wherever they run, or else the plugin's on the submitting
 * host.
 */
record JobLogging(Optional<Path> usersFile, boolean usersOption) {

    static JobLogging of(Request request, Site site, Assembly assembly, Events events) throws IOException {
        Stream<Path> listed = assembly.job().settings().list(Keys.FILES).stream()
                .map(Resource::parse)
                .filter(Resource::isLocal)
                .map(file -> Path.of(file.location()));
        Stream<Path> resources = request.job().application() == null
                ? Storage.children(request.project().classes()).stream()
                : Stream.empty();
        String option = request.job().conf().getOrDefault(Keys.DRIVER_JAVA_OPTIONS, "");
        return new JobLogging(
                new LogFiles(site.spark().facts())
                        .usersAmong(
                                Stream.concat(listed, resources)
                                        .filter(Files::isRegularFile)
                                        .toList(),
                                events::warn),
                LogFiles.namedIn(request.job().driverJavaOptions()) || LogFiles.namedIn(JvmOptions.split(option)));
    }

    boolean isUsers() {
        return usersFile.isPresent() || usersOption;
    }

    /** For the JVMs on the submitting host, which can read a file as they start. */
    Settings applyOnHost(Settings settings, Site site, Submitter submitter, LogLevel level, Submitter.Staging staging)
            throws IOException, InterruptedException {
        if (site.isDetached() || (usersOption && usersFile.isEmpty())) {
            return settings;
        }
        List<String> option = List.of(
                usersFile.isPresent()
                        ? new LogFiles(site.spark().facts())
                                .option(staging.place(List.of(usersFile.get())).get(0))
                        : submitter.loggingOption(level, staging));
        Settings logging = usersOption ? settings : settings.plusJavaOptions(Keys.DRIVER_JAVA_OPTIONS, option);
        boolean executorsToo = site.master().kind() == Master.Kind.LOCAL_CLUSTER
                && !LogFiles.namedIn(settings.javaOptions(Keys.EXECUTOR_JAVA_OPTIONS));
        return executorsToo ? logging.plusJavaOptions(Keys.EXECUTOR_JAVA_OPTIONS, option) : logging;
    }

    /** For the JVMs on a cluster, where the companion applies the user's file once it has arrived. */
    Settings applyOnCluster(Settings settings, ShippedFiles files) throws IOException {
        if (usersFile.isEmpty() || !settings.master().isCluster()) {
            return settings;
        }
        String name = usersFile.get().getFileName().toString();
        List<String> shipped = new ArrayList<>(settings.ownList(Keys.FILES));
        if (!shipped.contains(usersFile.get().toString())) {
            shipped.add(files.item(Keys.FILES, new Resource(usersFile.get().toString(), null)));
        }
        return settings.withList(Keys.FILES, shipped)
                .with(LogFilePlugin.FILE, name)
                .plusItems("spark.plugins", List.of(Companion.LOG_FILE_PLUGIN));
    }
}
