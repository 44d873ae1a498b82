package dev.sparkmaven.runtime;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A resolved dependency.
 *
 * @param file a jar, or the classes folder of a sibling module
 * @param provided whether the POM expects the environment to have it
 */
public record Library(String group, String artifact, String version, Path file, boolean provided, Reason reason) {

    /** Why it is among the dependencies. */
    public enum Reason {
        /** The project needs it, or one of its libraries does. */
        PROJECT,
        /** It is a connector of Spark's that no distribution has, or such a connector needs it. */
        CONNECTOR,
        /** It is a module of Spark, or only those need it. */
        SPARK;

        /**
         * The reason for a library that Maven found in this way.
         *
         * @param trail the {@code group:artifact} of each dependency on the way to a library, ending with its own
         */
        public static Reason of(List<String> trail) {
            return trail.stream().anyMatch(ProjectSpark::isModule)
                    ? SPARK
                    : trail.stream().anyMatch(ProjectSpark::isConnector) ? CONNECTOR : PROJECT;
        }
    }

    Library in(Path otherFile) {
        return new Library(group, artifact, version, otherFile, provided, reason);
    }

    boolean isSparks() {
        return reason == Reason.SPARK;
    }

    public String key() {
        return group + ":" + artifact;
    }

    public String coordinates() {
        return key() + ":" + version;
    }

    /** The Scala version that ends its name, if any. */
    public Optional<String> scala() {
        return key().equals("org.scala-lang:scala-library")
                ? Optional.of(SparkFacts.minorVersion(version))
                : scalaIn(artifact);
    }

    static Optional<String> scalaIn(String name) {
        return Pattern.compile("_(2\\.1\\d)(?:$|[-.])")
                .matcher(name)
                .results()
                .map(found -> found.group(1))
                .findFirst();
    }
}
