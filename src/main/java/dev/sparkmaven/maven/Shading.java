package dev.sparkmaven.maven;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** What the shade plugin does to a module. */
final class Shading {

    private static final String KEY = "org.apache.maven.plugins:maven-shade-plugin";

    private Shading() {}

    /** Relocated classes exist only in the shaded jar. */
    static boolean relocates(MavenProject project) {
        return executions(project)
                .map(Shading::configuration)
                .anyMatch(configuration -> configuration.getChild("relocations") != null
                        && configuration.getChild("relocations").getChildCount() > 0);
    }

    /** The shaded jar that is to ship, if this build has made one by the time that {@code goal} runs. */
    static Optional<Path> jar(MavenProject built, MojoExecution goal) {
        return executions(built)
                .filter(shading -> hasRun(built, shading, goal))
                .flatMap(shading -> jar(built, configuration(shading)).stream())
                .filter(File::isFile)
                .map(File::toPath)
                .findFirst();
    }

    /** Within a phase, plugins run in the POM's order. */
    private static boolean hasRun(MavenProject built, PluginExecution shading, MojoExecution goal) {
        String phase = requireNonNullElse(shading.getPhase(), "package");
        List<String> order =
                built.getBuildPlugins().stream().map(Plugin::getKey).toList();
        return built.hasLifecyclePhase(phase)
                && (!phase.equals(goal.getLifecyclePhase())
                        || order.indexOf(KEY) < order.indexOf(goal.getGroupId() + ":" + goal.getArtifactId()));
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

    private static Stream<PluginExecution> executions(MavenProject project) {
        return Stream.ofNullable(project.getPlugin(KEY))
                .flatMap(plugin -> plugin.getExecutions().stream())
                .filter(execution -> execution.getGoals().contains("shade") && !"none".equals(execution.getPhase()))
                .filter(execution -> !value(configuration(execution), "skip")
                        .map(Boolean::parseBoolean)
                        .orElse(false));
    }

    private static Xpp3Dom configuration(PluginExecution execution) {
        return requireNonNullElse((Xpp3Dom) execution.getConfiguration(), new Xpp3Dom("configuration"));
    }
}
