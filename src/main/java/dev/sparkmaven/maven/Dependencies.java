package dev.sparkmaven.maven;

import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.runtime.Library;
import dev.sparkmaven.runtime.ProjectSpark;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.graph.DependencyFilter;
import org.eclipse.aether.graph.DependencyNode;

/** What a module needs to compile and to run, and why it needs each. */
final class Dependencies {

    private Dependencies() {}

    static Set<Artifact> resolve(ProjectDependenciesResolver resolver, MavenSession session, MavenProject project) {
        DependencyFilter withoutTests = (node, parents) -> node.getDependency() == null
                || !Artifact.SCOPE_TEST.equals(node.getDependency().getScope());
        try {
            DependencyNode root = resolver.resolve(
                            new DefaultDependencyResolutionRequest(project, session.getRepositorySession())
                                    .setResolutionFilter(withoutTests))
                    .getDependencyGraph();
            Set<Artifact> artifacts = new LinkedHashSet<>();
            RepositoryUtils.toArtifacts(
                    artifacts, root.getChildren(), List.of(project.getArtifact().getId()), withoutTests);
            return artifacts;
        } catch (DependencyResolutionException e) {
            throw new SetupException(String.valueOf(e.getMessage()), e);
        }
    }

    static List<Library> asLibraries(Set<Artifact> artifacts, MavenProject project, Repositories repositories) {
        List<Library> libraries = libraries(artifacts, Set.of());
        if (libraries.stream().noneMatch(library -> library.reason() == Library.Reason.SPARK && !library.provided())) {
            return libraries;
        }
        // Maven tells only the shortest way to a library. One that it found through Spark may be the job's as well.
        return libraries(
                artifacts,
                repositories.neededWithout(
                        project,
                        libraries.stream()
                                .map(Library::key)
                                .filter(ProjectSpark::isModule)
                                .toList()));
    }

    private static List<Library> libraries(Set<Artifact> artifacts, Set<String> neededWithoutSpark) {
        return artifacts.stream()
                .filter(artifact -> artifact.getFile() != null
                        && artifact.getArtifactHandler().isAddedToClasspath())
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
