package dev.sparkmaven.maven;

import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.descriptor.PluginDescriptor;

/** The names of the plugin's parameters, and which of them are also Spark settings. */
record Names(Set<String> all) {

    static final String PREFIX = "spark.";

    /** The property that stands for the list {@code arguments}. */
    static final String ARGS = "args";

    static final Set<String> MAPS = Set.of("conf", "environment");

    /** Lists whose one-text form is split as a shell would. The other lists are split at commas. */
    static final Set<String> WORD_LISTS =
            Set.of("arguments", "driverJavaOptions", "executorJavaOptions", "submitOptions");

    static final Set<String> COMMA_LISTS = Set.of("files", "jars", "archives", "packages", "sshOptions");

    /** Each of these is one setting with its Spark key. */
    static final Map<String, String> SPARK_KEYS = Map.ofEntries(
            Map.entry("master", Keys.MASTER),
            Map.entry("deployMode", Keys.DEPLOY_MODE),
            Map.entry("name", Keys.NAME),
            Map.entry("driverMemory", Keys.DRIVER_MEMORY),
            Map.entry("executorMemory", Keys.EXECUTOR_MEMORY),
            Map.entry("executorCores", Keys.EXECUTOR_CORES),
            Map.entry("numExecutors", Keys.EXECUTORS),
            Map.entry("queue", Keys.QUEUE),
            Map.entry("files", Keys.FILES),
            Map.entry("jars", Keys.JARS),
            Map.entry("archives", Keys.ARCHIVES),
            Map.entry("packages", Keys.PACKAGES));

    /** Real settings of Spark's that look like a misspelt parameter. */
    private static final Set<String> LOOK_ALIKES = Set.of("spark.log.level", "spark.remote", "spark.ui");

    /** What spark-submit's flags and other plugins lead people to type. */
    private static final Map<String, String> GUESSES = Map.of(
            "class",
            "spark.mainClass",
            "main",
            "spark.mainClass",
            "debug",
            "the goal spark:debug",
            "watch",
            "the goal spark:watch");

    static Names of(PluginDescriptor plugin) {
        return new Names(plugin.getMojos().stream()
                .flatMap(mojo -> mojo.getParameterMap().values().stream())
                .filter(parameter -> parameter.isEditable())
                .map(parameter -> parameter.getName())
                .collect(Collectors.toUnmodifiableSet()));
    }

    static boolean isList(String name) {
        return WORD_LISTS.contains(name) || COMMA_LISTS.contains(name);
    }

    /** The parameter that a property such as {@code spark.master} sets. */
    Optional<String> ofProperty(String key) {
        String name = key.substring(PREFIX.length());
        if (name.equals(ARGS)) {
            return Optional.of("arguments");
        }
        return all.contains(name) && !MAPS.contains(name) && !name.equals("arguments")
                ? Optional.of(name)
                : Optional.empty();
    }

    /** The property that was probably meant by one that is none of the plugin's. */
    Optional<String> nearMiss(String key) {
        String name = key.substring(PREFIX.length());
        if (SPARK_KEYS.containsValue(key) || LOOK_ALIKES.contains(key)) {
            return Optional.empty();
        }
        if (GUESSES.containsKey(name)) {
            return Optional.of(GUESSES.get(name));
        }
        List<String> candidates = Stream.concat(all.stream(), Stream.of(ARGS)).toList();
        // Spark's own keys have dots, so a dotted name must be a parameter's to the letter.
        Optional<String> meant = name.contains(".")
                ? candidates.stream()
                        .filter(known -> Spelling.plain(known).equals(Spelling.plain(name)))
                        .findFirst()
                : Spelling.nearest(name, candidates);
        return meant.map(known -> MAPS.contains(known)
                ? "<" + known + "> in the POM"
                : PREFIX + (known.equals("arguments") ? ARGS : known));
    }
}
