package dev.sparkmaven.companion;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;

/**
 * Builds the class-data archive of a Spark and a JDK, in its working directory. This is the one process that may
 * outlive a build, so each of its steps has a time limit.
 */
public final class ArchiveBuilder {

    public static final String ARCHIVE = "classes.jsa";

    /** Present after an attempt that gave no archive. */
    public static final String FAILED = "failed";

    private static final long STEP_MINUTES = 10;

    /** Only executors and workers load these, and the training job has neither. */
    private static final Pattern CLUSTER_CLASS =
            Pattern.compile("org/apache/spark/(executor|rpc|network|shuffle|scheduler/cluster|deploy/(master|worker"
                    + "|client))/.*\\.class");

    private final String classPath;
    private final List<String> java;

    private ArchiveBuilder(String classPath, List<String> java) {
        this.classPath = classPath;
        this.java = java;
    }

    /** Takes the class path, Spark's core jar, the companion's jar, and the JVM's command with its options. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (FileChannel lock =
                FileChannel.open(Paths.get("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            ArchiveBuilder builder =
                    new ArchiveBuilder(arguments[0], Arrays.asList(arguments).subList(3, arguments.length));
            if (lock.tryLock() != null && !builder.isUsable(ARCHIVE)) {
                builder.build(arguments[1], arguments[2]);
            }
        }
    }

    private void build(String sparkCore, String companion) throws IOException, InterruptedException {
        Path partial = Paths.get("partial.jsa");
        Files.deleteIfExists(Paths.get(ARCHIVE));
        Files.deleteIfExists(partial);
        Files.deleteIfExists(Paths.get(FAILED));
        boolean built = run(
                "-XX:DumpLoadedClassList=classes.txt",
                "org.apache.spark.deploy.SparkSubmit",
                "--master",
                "local[2]",
                "--properties-file",
                "lock",
                "--conf",
                "spark.extraListeners=" + ArchiveBuilder.class.getPackage().getName() + ".DriverListener",
                "--class",
                ArchiveBuilder.class.getPackage().getName() + ".Warmup",
                companion,
                "scratch");
        if (built) {
            try (JarFile core = new JarFile(sparkCore)) {
                List<String> names = core.stream()
                        .map(ZipEntry::getName)
                        .filter(CLUSTER_CLASS.asPredicate())
                        .map(name -> name.replaceFirst("\\.class$", ""))
                        .collect(Collectors.toList());
                Files.write(Paths.get("classes.txt"), names, StandardOpenOption.APPEND);
            }
            built = run("-Xshare:dump", "-XX:SharedClassListFile=classes.txt", "-XX:SharedArchiveFile=" + partial)
                    && isUsable(partial.toString());
        }
        if (built) {
            Files.move(partial, Paths.get(ARCHIVE), StandardCopyOption.ATOMIC_MOVE);
        } else {
            Files.deleteIfExists(partial);
            Files.createFile(Paths.get(FAILED));
        }
    }

    private boolean isUsable(String archive) throws IOException, InterruptedException {
        return Files.exists(Paths.get(archive))
                && run("-Xshare:on", "-XX:+VerifySharedSpaces", "-XX:SharedArchiveFile=" + archive, "-version");
    }

    private boolean run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(java);
        command.addAll(Arrays.asList("-Xmx1g", "-cp", classPath));
        command.addAll(Arrays.asList(arguments));
        Process process = new ProcessBuilder(command).inheritIO().start();
        boolean ended = process.waitFor(STEP_MINUTES, TimeUnit.MINUTES);
        return process.destroyForcibly().waitFor() == 0 && ended;
    }
}
