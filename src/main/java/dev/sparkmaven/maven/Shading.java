package dev.sparkmaven.maven;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** What the shade plugin does to a module. */
final class Shading {

    private Shading() {}

    /** Relocated classes exist only in the shaded jar. */
    static boolean relocates(MavenProject project) {
        return configurations(project)
                .anyMatch(configuration -> configuration.getChild("relocations") != null
                        && configuration.getChild("relocations").getChildCount() > 0);
    }

    /** The shaded jar that is to ship, if this build has made one. */
    static Optional<Path> jar(MavenProject built) {
        if (!built.hasLifecyclePhase("package")) {
            return Optional.empty();
        }
        return configurations(built)
                .flatMap(configuration -> jar(built, configuration).stream())
                .filter(File::isFile)
                .map(File::toPath)
                .findFirst();
    }

    private static Optional<File> jar(MavenProject built, Xpp3Dom configuration) {
        Optional<String> outputFile = value(configuration, "outputFile");
        boolean attached = value(configuration, "shadedArtifactAttached")
                .map(Boolean::parseBoolean)
                .orElse(false);
        Optional<String> finalName = value(configuration, "finalName")
                .filter(name -> !name.equals(built.getBuild().getFinalName()));
        if (outputFile.isEmpty() && !attached && finalName.isEmpty()) {
            return Optional.ofNullable(built.getArtifact().getFile());
        }
        // A jar beside the main artifact is no reason to give up the thin one, unless only it has the right classes.
        if (!relocates(built)) {
            return Optional.empty();
        }
        String classifier = value(configuration, "shadedClassifierName").orElse("shaded");
        return outputFile
                .map(path -> built.getBasedir().toPath().resolve(path).toFile())
                .or(() -> built.getAttachedArtifacts().stream()
                        .filter(artifact -> classifier.equals(artifact.getClassifier()))
                        .map(Artifact::getFile)
                        .findFirst())
                .or(() -> finalName.map(name -> new File(built.getBuild().getDirectory(), name + ".jar")));
    }

    private static Optional<String> value(Xpp3Dom configuration, String name) {
        return Optional.ofNullable(configuration.getChild(name)).map(Xpp3Dom::getValue);
    }

    private static Stream<Xpp3Dom> configurations(MavenProject project) {
        return Stream.ofNullable(project.getPlugin("org.apache.maven.plugins:maven-shade-plugin"))
                .map(Plugin::getExecutions)
                .flatMap(List::stream)
                .filter(execution -> execution.getGoals().contains("shade") && !"none".equals(execution.getPhase()))
                .map(execution ->
                        requireNonNullElse((Xpp3Dom) execution.getConfiguration(), new Xpp3Dom("configuration")))
                .filter(configuration ->
                        !value(configuration, "skip").map(Boolean::parseBoolean).orElse(false));
    }
}
