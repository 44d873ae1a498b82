package dev.sparkmaven.runtime;

import java.util.List;
import java.util.Optional;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A resolved dependency.
 *
 * @param file a jar, or the classes folder of a sibling module
 * @param provided whether the POM expects the environment to have it
 * @param through the {@code group:artifact} of each dependency on the way to it, ending with its own
 */
public record Library(String group, String artifact, String version, Path file, boolean provided, List<String> through) {

    public String key() {
        return group + ":" + artifact;
    }

    public String coordinates() {
        return key() + ":" + version;
    }

    /** The Scala version that ends its name, if any. */
    public Optional<String> scala() {
        return key().equals("org.scala-lang:scala-library") ? Optional.of(SparkFacts.minorVersion(version)) : scalaIn(artifact);
    }

    static Optional<String> scalaIn(String name) {
        return Pattern.compile("_(2\\.1\\d)(?:$|[-.])").matcher(name).results().map(found -> found.group(1)).findFirst();
    }
}
