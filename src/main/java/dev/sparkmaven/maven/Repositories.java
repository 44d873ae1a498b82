package dev.sparkmaven.maven;

import dev.sparkmaven.runtime.Library;
import java.util.List;
import dev.sparkmaven.runtime.Project;
import dev.sparkmaven.job.SetupException;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;

/** Resolves artifacts from the build's repositories, untouched by the project's own versions and exclusions. */
record Repositories(RepositorySystem system, RepositorySystemSession session, List<RemoteRepository> remotes) implements Project.Resolver {

    @Override
    public List<Library> resolve(List<String> coordinates) {
        List<Dependency> roots = coordinates.stream().map(each -> new Dependency(new DefaultArtifact(each), "compile")).toList();
        try {
            // The versions that the first artifact's own build manages are those of its distribution. The scopes are not.
            List<Dependency> managed = system.readArtifactDescriptor(session, new ArtifactDescriptorRequest(roots.get(0).getArtifact(), remotes, null))
                    .getManagedDependencies().stream()
                    .map(dependency -> dependency.setScope(""))
                    .toList();
            return system.resolveDependencies(session, new DependencyRequest(new CollectRequest(roots, managed, remotes), null)).getArtifactResults().stream()
                    .map(ArtifactResult::getArtifact)
                    .filter(artifact -> artifact.getExtension().equals("jar"))
                    .map(Repositories::library)
                    .toList();
        } catch (RepositoryException e) {
            throw new SetupException(String.join(", ", coordinates) + " cannot be resolved: " + e.getMessage(), e);
        }
    }

    private static Library library(Artifact artifact) {
        return new Library(artifact.getGroupId(), artifact.getArtifactId(), artifact.getBaseVersion(), artifact.getFile().toPath(), false, List.of());
    }
}
