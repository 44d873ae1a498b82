package dev.sparkmaven.runtime;

import java.util.List;
import java.util.stream.Stream;

/**
 * The JVM command that Spark's launcher builds, without any job's options.
 *
 * @param moduleOptions the options that Spark needs on a modern JDK
 */
public record LaunchLine(String java, String classPath, List<String> moduleOptions) {

    public static final String SUBMIT_CLASS = "org.apache.spark.deploy.SparkSubmit";

    /** The launcher's module options start with this, and end its options. */
    private static final String FIRST_MODULE_OPTION = "-XX:+IgnoreUnrecognizedVMOptions";

    static LaunchLine of(String java, String classPath, List<String> words) {
        int first = words.lastIndexOf(FIRST_MODULE_OPTION);
        int end = words.lastIndexOf(SUBMIT_CLASS);
        return new LaunchLine(
                java, classPath, first < 0 || end < first ? List.of() : List.copyOf(words.subList(first, end)));
    }

    /** spark-submit without its scripts, and so without the variables that they export. */
    public List<String> submit(List<String> javaOptions, List<String> arguments) {
        return Stream.of(List.of(java, "-cp", classPath), moduleOptions, javaOptions, List.of(SUBMIT_CLASS), arguments)
                .flatMap(List::stream)
                .toList();
    }
}
