package dev.sparkmaven.maven;

import dev.sparkmaven.runtime.Library;
import dev.sparkmaven.runtime.Project;
import dev.sparkmaven.runtime.ProjectSpark;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Translates Maven's view of a module. */
final class Projects {

    private Projects() {}

    static Path output(MavenProject project) {
        return Path.of(project.getBuild().getDirectory(), "spark");
    }

    /** The module as its POM tells it, with no other library than Spark. */
    static Project declared(MavenSession session, MavenProject project, Path javaHome, Repositories resolver) {
        return of(project, declaredSpark(session, project), List.of(), null, javaHome, resolver);
    }

    /** @param built the same module, as the lifecycle has left it */
    static Project built(
            MavenSession session,
            MavenProject project,
            MavenProject built,
            Set<Artifact> dependencies,
            @Nullable Path shadedJar,
            Path javaHome,
            Repositories resolver) {
        List<Path> sourceRoots = Stream.concat(Stream.of(built), siblings(session, project).stream())
                .flatMap(module -> sourceRoots(module).stream())
                .toList();
        return of(
                project,
                Dependencies.asLibraries(dependencies, project, resolver),
                sourceRoots,
                shadedJar,
                javaHome,
                resolver);
    }

    private static Project of(
            MavenProject project,
            List<Library> libraries,
            List<Path> sourceRoots,
            @Nullable Path shadedJar,
            Path javaHome,
            Repositories resolver) {
        return new Project(
                project.getArtifactId(),
                project.getBasedir().toPath(),
                output(project),
                Path.of(project.getBuild().getOutputDirectory()),
                shadedJar,
                libraries,
                sourceRoots,
                javaHome,
                resolver);
    }

    /** Where the build puts a resource, or the class of a Java source, given its path below its root. */
    static Path outputOf(Path source, Path classes) {
        return classes.resolve(source.toString().replaceFirst("\\.java$", ".class"));
    }

    /** The modules of this build that the project depends on, in build order. */
    static List<MavenProject> siblings(MavenSession session, MavenProject project) {
        return session.getProjectDependencyGraph().getUpstreamProjects(project, true).stream()
                .filter(module -> !module.getPackaging().equals("pom"))
                .toList();
    }

    /** The Scala plugin finds its folder without telling Maven. */
    static List<Path> sourceRoots(MavenProject module) {
        return Stream.concat(
                        module.getCompileSourceRoots().stream().map(Path::of),
                        Stream.of(module.getBasedir().toPath().resolve("src/main/scala")))
                .distinct()
                .toList();
    }

    /** Siblings may not be built, so nothing is resolved. */
    private static List<Library> declaredSpark(MavenSession session, MavenProject project) {
        return Stream.concat(Stream.of(project), siblings(session, project).stream())
                .flatMap(module -> module.getDependencies().stream())
                .filter(declared -> ProjectSpark.isModule(declared.getGroupId() + ":" + declared.getArtifactId()))
                .map(declared -> new Library(
                        declared.getGroupId(),
                        declared.getArtifactId(),
                        declared.getVersion(),
                        project.getFile().toPath(),
                        true,
                        Library.Reason.SPARK))
                .toList();
    }
}
