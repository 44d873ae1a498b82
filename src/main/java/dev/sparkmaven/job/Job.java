package dev.sparkmaven.job;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Everything that spark-submit is told.
 *
 * @param application the path or URI of the jar
 * @param environment variables for spark-submit itself
 */
public record Job(
        String mainClass,
        String application,
        List<String> arguments,
        Settings settings,
        List<String> submitOptions,
        Map<String, String> environment) {

    /** These locate things on the submitting host, and would mislead a JVM on any other. */
    private static final Set<String> SUBMITTER_ONLY =
            Set.of("HADOOP_CONF_DIR", "YARN_CONF_DIR", "SPARK_CONF_DIR", "JAVA_HOME");

    public Job with(Settings changed) {
        return new Job(mainClass, application, arguments, changed, submitOptions, environment);
    }

    public Job withApplication(String jar) {
        return new Job(mainClass, jar, arguments, settings, submitOptions, environment);
    }

    public Job withMain(String otherClass, List<String> otherArguments) {
        return new Job(otherClass, application, otherArguments, settings, submitOptions, environment);
    }

    public Job withVariable(String name, String value) {
        Map<String, String> changed = new TreeMap<>(environment);
        changed.put(name, value);
        return new Job(mainClass, application, arguments, settings, submitOptions, changed);
    }

    /** The variables that are meant for the driver and the executors too. */
    public Map<String, String> portableEnvironment() {
        Map<String, String> portable = new TreeMap<>(environment);
        portable.keySet().removeAll(SUBMITTER_ONLY);
        return portable;
    }

    /** Passes the portable variables on through settings with this prefix, such as {@code spark.executorEnv.}. */
    public Job exportingEnvironment(String prefix) {
        Settings changed = settings;
        for (Map.Entry<String, String> variable : portableEnvironment().entrySet()) {
            changed = changed.unlessGiven(prefix + variable.getKey(), variable.getValue());
        }
        return with(changed);
    }

    /** The paths of the files that the job ships from the submitting side. */
    public List<String> localFiles() {
        return Stream.concat(
                        Stream.of(application), Keys.FILE_LISTS.stream().flatMap(key -> settings.ownList(key).stream()))
                .map(Resource::parse)
                .filter(Resource::isLocal)
                .map(Resource::location)
                .distinct()
                .toList();
    }

    /** The same job, with its local files at other locations. */
    public Job relocated(Map<String, String> locations) {
        UnaryOperator<String> move = item -> {
            Resource resource = Resource.parse(item);
            String location = locations.get(resource.location());
            return location == null ? item : new Resource(location, resource.alias()).toString();
        };
        Settings moved = settings;
        for (String key : Keys.FILE_LISTS) {
            moved = moved.withList(key, settings.ownList(key).stream().map(move).toList());
        }
        return with(moved).withApplication(move.apply(application));
    }
}
