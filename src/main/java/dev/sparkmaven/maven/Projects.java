package dev.sparkmaven.maven;

import static java.util.Objects.requireNonNullElse;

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

    /** @param built the same module, as the lifecycle has left it */
    static Project of(
            MavenSession session,
            MavenProject project,
            MavenProject built,
            @Nullable Path shadedJar,
            Path javaHome,
            Repositories resolver) {
        List<Library> libraries =
                project.getArtifacts().isEmpty() ? declaredSpark(session, project) : resolved(project, resolver);
        List<Path> sourceRoots = Stream.concat(Stream.of(built), siblings(session, project).stream())
                .flatMap(module -> sourceRoots(module).stream())
                .toList();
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

    /**
     * A goal that compiles nothing resolves nothing, since siblings may not be built. It needs only Spark's version.
     */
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

    private static List<Library> resolved(MavenProject project, Repositories repositories) {
        List<Library> libraries = libraries(project, Set.of());
        if (libraries.stream().noneMatch(library -> library.reason() == Library.Reason.SPARK && !library.provided())) {
            return libraries;
        }
        // Maven tells only the shortest way to a library. One that it found through Spark may be the job's as well.
        return libraries(
                project,
                repositories.neededWithout(
                        project,
                        libraries.stream()
                                .map(Library::key)
                                .filter(ProjectSpark::isModule)
                                .toList()));
    }

    private static List<Library> libraries(MavenProject project, Set<String> neededWithoutSpark) {
        return project.getArtifacts().stream()
                .filter(artifact -> artifact.getFile() != null
                        && artifact.getArtifactHandler().isAddedToClasspath()
                        && !Artifact.SCOPE_TEST.equals(artifact.getScope()))
                .map(artifact -> library(
                        artifact, neededWithoutSpark.contains(artifact.getGroupId() + ":" + artifact.getArtifactId())))
                .toList();
    }

    private static Library library(Artifact artifact, boolean neededWithoutSpark) {
        // The trail starts with the project, and its entries are group:artifact:type:version.
        List<String> trail = requireNonNullElse(artifact.getDependencyTrail(), List.<String>of()).stream()
                .skip(1)
                .map(id -> id.substring(0, id.indexOf(':', id.indexOf(':') + 1)))
                .filter(key -> !neededWithoutSpark || !ProjectSpark.isModule(key))
                .toList();
        boolean provided =
                Set.of(Artifact.SCOPE_PROVIDED, Artifact.SCOPE_SYSTEM).contains(artifact.getScope());
        return new Library(
                artifact.getGroupId(),
                artifact.getArtifactId(),
                artifact.getBaseVersion(),
                artifact.getFile().toPath(),
                provided,
                Library.Reason.of(trail));
    }
}
