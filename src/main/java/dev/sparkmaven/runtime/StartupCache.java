package dev.sparkmaven.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sparkmaven.companion.ArchiveBuilder;
import dev.sparkmaven.host.ChildProcess;
import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Digests;
import dev.sparkmaven.host.Platform;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.LogLevel;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.Settings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The class-data archive for a Spark and a JDK on this machine, with which a JVM maps Spark's classes instead of
 * loading them. It holds none of a job's classes, so projects share it. Whatever goes wrong here costs only speed.
 */
public final class StartupCache {

    /** An archive has some 200 MB. */
    private static final int ARCHIVES_KEPT = 4;

    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofDays(1);
    private static final String CLASS_PATH = "class-path";

    /** A short job spends a core on optimizing code that it will not run again. Hot loops get there all the same. */
    private static final List<String> LATER_OPTIMIZATION = List.of(
            "-XX:Tier4InvocationThreshold=1000000",
            "-XX:Tier4MinInvocationThreshold=120000",
            "-XX:Tier4CompileThreshold=3000000",
            "-XX:Tier4BackEdgeThreshold=4000000");

    private static final Pattern USERS_CHOICE = Pattern.compile("-Xshare.*|-XX:.*(Shared|AOT|Tier|Archive).*");

    private final Spark spark;
    private final Path directory;

    private StartupCache(Spark spark, Path directory) {
        this.spark = spark;
        this.directory = directory;
    }

    /** Empty where no archive can apply: on Java 8, and where the job puts anything before Spark's jars. */
    public static Optional<StartupCache> of(Spark spark, Settings settings) throws IOException, InterruptedException {
        boolean inTheWay = Stream.of(Keys.DRIVER_CLASS_PATH, Keys.EXECUTOR_CLASS_PATH)
                        .anyMatch(key -> settings.get(key).isPresent())
                || Stream.of(Keys.DRIVER_JAVA_OPTIONS, Keys.EXECUTOR_JAVA_OPTIONS)
                        .flatMap(key -> settings.javaOptions(key).stream())
                        .anyMatch(USERS_CHOICE.asMatchPredicate());
        if (inTheWay || spark.facts().java().orElse(0) < 11) {
            return Optional.empty();
        }
        Path java = Path.of(spark.java());
        String key = Stream.concat(
                        Stream.of(java, java.resolveSibling("../lib/modules")),
                        Storage.children(Path.of(spark.facts().home(), "jars")).stream())
                .map(Path::toFile)
                .map(file -> file + " " + file.length() + " " + file.lastModified())
                .collect(joining("\n"));
        return Optional.of(
                new StartupCache(spark, Storage.cache().resolve("archives").resolve(Digests.of(key))));
    }

    /** The settings with which the driver, and the executors of a local cluster, use the archive if there is one. */
    public Settings apply(Settings settings) {
        List<String> options = new ArrayList<>(LATER_OPTIMIZATION);
        Optional<String> classPath = archivedClassPath();
        if (classPath.isPresent()) {
            // The checksum costs milliseconds, and a damaged archive would crash the JVM.
            options.addAll(List.of(
                    "-XX:SharedArchiveFile=" + directory.resolve(ArchiveBuilder.ARCHIVE),
                    "-XX:+VerifySharedSpaces",
                    "-Xshare:auto",
                    "-Xlog:cds*=off"));
            directory.toFile().setLastModified(System.currentTimeMillis());
        }
        Map<String, String> keys = new HashMap<>(Map.of(Keys.DRIVER_JAVA_OPTIONS, Keys.DRIVER_CLASS_PATH));
        if (settings.master().kind() == Master.Kind.LOCAL_CLUSTER) {
            keys.put(Keys.EXECUTOR_JAVA_OPTIONS, Keys.EXECUTOR_CLASS_PATH);
        }
        Settings cached = settings;
        for (Map.Entry<String, String> key : keys.entrySet()) {
            cached = cached.plusJavaOptions(key.getKey(), options);
            // An archive applies only if its jars start the class path, and the launcher would put a folder first.
            cached = classPath.isPresent() ? cached.with(key.getValue(), classPath.get()) : cached;
        }
        return cached;
    }

    private Optional<String> archivedClassPath() {
        try {
            return Files.exists(directory.resolve(ArchiveBuilder.ARCHIVE))
                    ? Optional.of(Files.readString(directory.resolve(CLASS_PATH)))
                            .filter(path -> path.endsWith("*"))
                    : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /**
     * Starts the builder if the archive is missing or was refused. Returns whether it did.
     *
     * @param wasMapped whether the job's driver said that it shares class data
     */
    public boolean maintain(boolean wasMapped) throws InterruptedException {
        long failedAt = directory.resolve(ArchiveBuilder.FAILED).toFile().lastModified();
        // A build server's machine is often thrown away, and its jobs are not to share their cores.
        boolean unwanted =
                System.getenv("CI") != null || System.currentTimeMillis() - failedAt < PAUSE_AFTER_FAILURE.toMillis();
        if (unwanted || (wasMapped && archivedClassPath().isPresent())) {
            return false;
        }
        try {
            return startBuilder();
        } catch (IOException | UncheckedIOException cacheUnusable) {
            return false;
        }
    }

    private boolean startBuilder() throws IOException, InterruptedException {
        Files.createDirectories(directory);
        try (FileChannel lock =
                FileChannel.open(directory.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                return false;
            }
        } catch (OverlappingFileLockException otherModuleOfThisBuild) {
            return false;
        }
        prune();
        LaunchLine line = spark.launchLine();
        String classPath = classPathToArchive(line);
        Storage.write(directory.resolve(CLASS_PATH), classPath.getBytes(UTF_8));
        String companion = Companion.extractTo(directory).toString();
        String core = Path.of(
                        spark.facts().home(),
                        "jars",
                        "spark-core_" + spark.facts().scala() + "-"
                                + spark.facts().version() + ".jar")
                .toString();
        LogFiles logFiles = new LogFiles(spark.facts());

        List<String> words = new ArrayList<>(Platform.onPath("nice")
                .map(nice -> List.of(nice.toString(), "-n", "19"))
                .orElse(List.of()));
        words.addAll(List.of(
                line.java(),
                "-Xmx64m",
                "-cp",
                companion,
                ArchiveBuilder.class.getName(),
                classPath,
                core,
                companion,
                line.java()));
        words.addAll(line.moduleOptions());
        words.add(logFiles.option(logFiles.write(directory, LogLevel.WARN).toString()));
        ChildProcess.startAndForget(
                Command.of(words, Map.of("SPARK_LOCAL_IP", "127.0.0.1")), directory.resolve("build.log"));
        return true;
    }

    /** The launcher's class path up to Spark's jars, without the folders, which no archive takes. */
    private String classPathToArchive(LaunchLine line) throws IOException {
        List<String> entries = List.of(line.classPath().split(File.pathSeparator, -1));
        int jars = entries.stream().map(entry -> entry.endsWith("*")).toList().indexOf(true);
        List<String> kept = new ArrayList<>(entries.subList(0, jars + 1));
        kept.removeIf(entry -> !entry.endsWith(".jar") && !entry.endsWith("*"));
        if (!kept.isEmpty()) {
            kept.add(
                    kept.size() - 1,
                    UnsignedJanino.write(spark.facts(), directory.resolve("janino.jar"))
                            .toString());
        }
        return String.join(File.pathSeparator, kept);
    }

    private void prune() throws IOException {
        List<Path> newestFirst = Storage.children(directory.resolveSibling("")).stream()
                .filter(other -> !other.equals(directory))
                .sorted(Comparator.comparingLong(other -> -other.toFile().lastModified()))
                .toList();
        for (Path old : newestFirst.stream().skip(ARCHIVES_KEPT - 1).toList()) {
            Storage.delete(old);
        }
    }
}
