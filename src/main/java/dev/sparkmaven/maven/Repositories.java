package dev.sparkmaven.maven;

import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.runtime.Library;
import dev.sparkmaven.runtime.Project;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;

/** Resolves artifacts from the build's repositories, untouched by the project's own versions and exclusions. */
record Repositories(RepositorySystem system, RepositorySystemSession session, List<RemoteRepository> remotes)
        implements Project.Resolver {

    @Override
    public List<Library> resolve(List<String> coordinates, List<String> excluded) {
        List<Dependency> roots = coordinates.stream()
                .map(each -> new Dependency(new DefaultArtifact(each), "compile", false, exclusions(excluded)))
                .toList();
        try {
            // The versions that the first artifact's own build manages are those of its distribution. The scopes are
            // not.
            List<Dependency> managed = system
                    .readArtifactDescriptor(
                            session, new ArtifactDescriptorRequest(roots.get(0).getArtifact(), remotes, null))
                    .getManagedDependencies()
                    .stream()
                    .map(dependency -> dependency.setScope(""))
                    .toList();
            return system
                    .resolveDependencies(
                            session, new DependencyRequest(new CollectRequest(roots, managed, remotes), null))
                    .getArtifactResults()
                    .stream()
                    .map(ArtifactResult::getArtifact)
                    .filter(artifact -> artifact.getExtension().equals("jar"))
                    .map(Repositories::library)
                    .toList();
        } catch (RepositoryException e) {
            throw new SetupException(String.join(", ", coordinates) + " cannot be resolved: " + e.getMessage(), e);
        }
    }

    /** The {@code group:artifact} of all that a project needs at run time if the {@code excluded} were not there. */
    Set<String> neededWithout(MavenProject project, List<String> excluded) {
        Function<org.apache.maven.model.Dependency, Dependency> translate =
                declared -> RepositoryUtils.toDependency(declared, session.getArtifactTypeRegistry());
        List<Dependency> direct = project.getDependencies().stream()
                .filter(declared -> !excluded.contains(declared.getGroupId() + ":" + declared.getArtifactId())
                        && !"test".equals(declared.getScope()))
                .map(translate)
                .map(dependency -> dependency.setExclusions(
                        Stream.concat(dependency.getExclusions().stream(), exclusions(excluded).stream())
                                .toList()))
                .toList();
        List<Dependency> managed = Stream.ofNullable(project.getDependencyManagement())
                .flatMap(management -> management.getDependencies().stream())
                .map(translate)
                .toList();
        try {
            return keys(system.collectDependencies(session, new CollectRequest(direct, managed, remotes))
                            .getRoot())
                    .collect(Collectors.toSet());
        } catch (RepositoryException e) {
            throw new SetupException("The project's dependencies cannot be told from Spark's: " + e.getMessage(), e);
        }
    }

    private static Stream<String> keys(DependencyNode node) {
        return node.getChildren().stream()
                .flatMap(child -> Stream.concat(
                        Stream.of(child.getArtifact().getGroupId() + ":"
                                + child.getArtifact().getArtifactId()),
                        keys(child)));
    }

    private static List<Exclusion> exclusions(List<String> keys) {
        return keys.stream()
                .map(key -> key.split(":", 2))
                .map(key -> new Exclusion(key[0], key[1], "*", "*"))
                .toList();
    }

    private static Library library(Artifact artifact) {
        return new Library(
                artifact.getGroupId(),
                artifact.getArtifactId(),
                artifact.getBaseVersion(),
                artifact.getFile().toPath(),
                false,
                Library.Reason.PROJECT);
    }
}
