package dev.sparkmaven.runtime;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A built module.
 *
 * @param output the folder for what a run makes and leaves
 * @param shadedJar the jar that the shade plugin has made in this build, if it has
 * @param sourceRoots of this module and its siblings
 * @param javaHome the JDK to run on unless the user names one
 */
public record Project(
        String name,
        Path directory,
        Path output,
        Path classes,
        @Nullable Path shadedJar,
        List<Library> libraries,
        List<Path> sourceRoots,
        Path javaHome,
        Resolver resolver) {

    /** Resolves artifacts apart from the project, with the versions that the first one's own build manages. */
    @FunctionalInterface
    public interface Resolver {
        /** The excluded ones are each {@code group:artifact}. */
        List<Library> resolve(List<String> coordinates, List<String> excluded);
    }

    /** A module of Spark that the project depends on, which tells the Spark and Scala versions. */
    public Optional<Library> spark() {
        return libraries.stream()
                .filter(library -> ProjectSpark.isModule(library.key()))
                .min(Comparator.comparing(library -> !library.artifact().startsWith("spark-core_")));
    }
}
