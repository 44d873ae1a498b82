package dev.sparkmaven.maven;

import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.run.Request;
import dev.sparkmaven.run.Watch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;

/** The job's module and the siblings that it depends on: their sources, and how to build them again. */
final class WatchedModules implements Watch.Builder {

    private final Invocation invocation;
    private final Log log;
    private final List<MavenProject> siblings;
    private final Set<MavenProject> unbuilt = new HashSet<>();

    WatchedModules(Invocation invocation, Log log) {
        this.invocation = invocation;
        this.log = log;
        Set<File> folders = invocation.dependencies().stream()
                .map(artifact -> artifact.getFile())
                .collect(Collectors.toSet());
        Map<Boolean, List<MavenProject>> compiledOnly =
                Projects.siblings(invocation.session(), invocation.project()).stream()
                        .collect(Collectors.partitioningBy(module ->
                                folders.contains(new File(module.getBuild().getOutputDirectory()))));
        this.siblings = compiledOnly.getOrDefault(true, List.of());
        compiledOnly
                .getOrDefault(false, List.of())
                .forEach(module -> log.warn(module.getArtifactId()
                        + " is not watched, since the job takes it as a jar. Leave package out of the command."));
    }

    List<Path> roots() {
        return Stream.concat(modules().flatMap(module -> outputs(module).keySet().stream()), poms().stream())
                .toList();
    }

    private Set<Path> poms() {
        return modules()
                .flatMap(module -> Stream.iterate(module, Objects::nonNull, MavenProject::getParent))
                .flatMap(module -> Stream.ofNullable(module.getFile()))
                .map(File::toPath)
                .collect(Collectors.toSet());
    }

    @Override
    public Set<Path> sourcesAmong(Set<Path> changed) {
        Set<Path> sources = new HashSet<>(changed);
        for (Path pom : poms()) {
            if (sources.remove(pom)) {
                log.warn(pom + " has changed. Start spark:watch again for that to count.");
            }
        }
        return sources;
    }

    private Stream<MavenProject> modules() {
        return Stream.concat(siblings.stream(), Stream.of(invocation.project()));
    }

    /** Where the files of each source folder end up. Generated sources follow from the others. */
    private static Map<Path, Path> outputs(MavenProject module) {
        Path classes = Path.of(module.getBuild().getOutputDirectory());
        Map<Path, Path> outputs = new HashMap<>();
        Projects.sourceRoots(module).forEach(root -> outputs.put(root, classes));
        for (Resource resource : module.getResources()) {
            outputs.put(
                    module.getBasedir().toPath().resolve(resource.getDirectory()),
                    classes.resolve(requireNonNullElse(resource.getTargetPath(), "")));
        }
        Path target = Path.of(module.getBuild().getDirectory());
        outputs.keySet().removeIf(root -> root.startsWith(target) || target.startsWith(root));
        return outputs;
    }

    @Override
    public Optional<Request> build(Set<Path> changed) throws IOException {
        for (MavenProject module : modules().toList()) {
            if (removeOutputsOf(changed, module)) {
                unbuilt.add(module);
            }
        }
        try {
            // A sibling's change may break the ones after it.
            for (MavenProject sibling : siblings.stream()
                    .dropWhile(module -> !unbuilt.contains(module))
                    .toList()) {
                invocation.compilation().rebuild(sibling, false);
            }
            unbuilt.clear();
            return Optional.of(invocation.request(
                    invocation.compilation().rebuild(invocation.project(), invocation.needsPackage()), null));
        } catch (MojoFailureException | SetupException e) {
            // The compiler has listed its errors already.
            log.error(String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
            return Optional.empty();
        }
    }

    /** Maven keeps a deleted resource, and goes by file times, which hide a save during the last build. */
    private static boolean removeOutputsOf(Set<Path> changed, MavenProject module) throws IOException {
        boolean affected = false;
        for (Map.Entry<Path, Path> root : outputs(module).entrySet()) {
            for (Path file : changed) {
                if (file.startsWith(root.getKey())) {
                    affected = true;
                    Path output = Projects.outputOf(root.getKey().relativize(file), root.getValue());
                    if (Files.isRegularFile(output)) {
                        Files.delete(output);
                    }
                }
            }
        }
        return affected;
    }
}
