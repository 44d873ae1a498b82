package dev.sparkmaven.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/**
 * Makes the compiler see that a sibling module has changed. Maven's compiler plugin looks only at what the same command
 * has compiled, and the version that Maven 3.8 picks by default misses even that.
 */
final class StaleClasses {

    private StaleClasses() {}

    /** Backdates each class from a Java source that is older than the newest class of a sibling. */
    static void mark(MavenProject module, List<MavenProject> siblings) throws IOException {
        long newest = 0;
        for (MavenProject sibling : siblings) {
            for (Path file : endingIn(".class", Path.of(sibling.getBuild().getOutputDirectory()))) {
                newest = Math.max(newest, file.toFile().lastModified());
            }
        }
        if (newest == 0) {
            return;
        }
        Path classes = Path.of(module.getBuild().getOutputDirectory());
        for (Path root : Projects.sourceRoots(module)) {
            for (Path source : endingIn(".java", root)) {
                File compiled =
                        Projects.outputOf(root.relativize(source), classes).toFile();
                if (compiled.lastModified() < newest) {
                    compiled.setLastModified(0);
                }
            }
        }
    }

    private static List<Path> endingIn(String suffix, Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(file -> file.toString().endsWith(suffix)).toList();
        }
    }
}
