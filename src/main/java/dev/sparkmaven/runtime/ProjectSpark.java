package dev.sparkmaven.runtime;

import dev.sparkmaven.host.Digests;
import dev.sparkmaven.job.PropertiesText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The Spark that a project depends on, resolved apart from the project and laid out as a distribution is.
 *
 * @param versions of each of its libraries, by {@code group:artifact}
 */
public record ProjectSpark(Path home, Map<String, String> versions) {

    private static final String GROUP = "org.apache.spark:";

    /** The modules of a distribution. Any other artifact of Spark's is a connector, which a job must bring. */
    private static final Pattern MODULE = Pattern.compile(Pattern.quote(GROUP)
            + "spark-(core|launcher|kvstore|network-common|network-shuffle|unsafe|tags|sketch|variant"
            + "|common-utils(-java)?|catalyst|sql|sql-api|connect-shims"
            + "|streaming|mllib|mllib-local|graphx|hive|hive-thriftserver|repl|yarn|kubernetes|mesos"
            + "|pipelines)_2\\.\\d+");

    /** Empty stand-ins for the core's classes, which a distribution leaves out too. */
    private static final String SHIMS = GROUP + "spark-connect-shims_2.13";

    private static final String CONTENTS = "libraries.properties";
    private static final Duration KEPT_UNUSED = Duration.ofDays(90);

    /**
     * Empty for a project that does not depend on Spark.
     *
     * @param extraModules such as {@code yarn}, for a cluster manager that the POM need not name
     */
    public static Optional<ProjectSpark> of(Project project, List<String> extraModules) throws IOException {
        Optional<Library> declared = project.spark();
        if (declared.isEmpty()) {
            return Optional.empty();
        }
        String suffix = "_" + declared.get().scala().orElseThrow();
        List<String> coordinates = Stream.of(
                        Stream.of(GROUP + "spark-core" + suffix),
                        project.libraries().stream()
                                .map(Library::key)
                                .filter(key -> isModule(key) && !key.equals(SHIMS))
                                .sorted(),
                        extraModules.stream().map(module -> GROUP + "spark-" + module + suffix))
                .flatMap(keys -> keys)
                .distinct()
                .map(key -> key + ":" + declared.get().version())
                .toList();
        // A snapshot changes under the same name.
        String snapshot = declared.get().version().endsWith("SNAPSHOT")
                ? Files.getLastModifiedTime(declared.get().file()).toString()
                : "";
        String name = declared.get().version() + "-"
                + Digests.of(coordinates + snapshot).substring(0, 12);
        try {
            return Optional.of(in(Storage.cache().resolve("spark").resolve(name), project, coordinates));
        } catch (IOException cacheUnusable) {
            return Optional.of(in(project.output().resolve("spark").resolve(name), project, coordinates));
        }
    }

    public static boolean isModule(String key) {
        return key.startsWith(GROUP) && MODULE.matcher(key).matches();
    }

    static boolean isConnector(String key) {
        return key.startsWith(GROUP) && !isModule(key);
    }

    private static ProjectSpark in(Path home, Project project, List<String> coordinates) throws IOException {
        if (!isWhole(home)) {
            List<Library> libraries = project.resolver().resolve(coordinates, List.of(SHIMS));
            if (!isWhole(home)) {
                Storage.delete(home);
            }
            try {
                Storage.write(home, partial -> layOut(partial, libraries));
            } catch (IOException e) {
                // Another build may have been quicker.
                if (!isWhole(home)) {
                    throw e;
                }
            }
            prune(home.resolveSibling(""));
        }
        home.toFile().setLastModified(System.currentTimeMillis());
        Map<String, String> versions = new HashMap<>();
        contents(home)
                .values()
                .forEach(each -> versions.put(
                        each.substring(0, each.lastIndexOf(':')), each.substring(each.lastIndexOf(':') + 1)));
        return new ProjectSpark(home, versions);
    }

    /** Tools that clean caches delete single files. */
    private static boolean isWhole(Path home) throws IOException {
        int listed = Files.exists(home.resolve(CONTENTS)) ? contents(home).size() : 0;
        return listed > 0 && listed == Storage.children(home.resolve("jars")).size();
    }

    /** The coordinates of each jar. */
    private static Map<String, String> contents(Path home) throws IOException {
        return PropertiesText.parse(Files.readString(home.resolve(CONTENTS)));
    }

    private static void layOut(Path home, List<Library> libraries) throws IOException {
        Path jars = Files.createDirectories(home.resolve("jars"));
        Map<String, String> contents = new HashMap<>();
        for (Library library : libraries) {
            String name = library.file().getFileName().toString();
            name = contents.containsKey(name) ? library.group() + "." + name : name;
            Storage.linkOrCopy(library.file(), jars.resolve(name));
            contents.put(name, library.coordinates());
        }
        Files.writeString(home.resolve(CONTENTS), PropertiesText.format(contents));
        // With this script the folder is an installation, and the command of a dry run works as printed.
        Path script = Files.createDirectories(home.resolve("bin")).resolve("spark-submit");
        Files.write(script, Bundled.bytes(ProjectSpark.class, "spark-submit"))
                .toFile()
                .setExecutable(true);
    }

    private static void prune(Path homes) throws IOException {
        for (Path home : Storage.children(homes)) {
            if (Files.getLastModifiedTime(home).toInstant().plus(KEPT_UNUSED).isBefore(Instant.now())) {
                Storage.delete(home);
            }
        }
    }
}
