package dev.sparkmaven.maven;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginContainer;
import org.apache.maven.model.Profile;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** The parts of a module's model that configure one execution of the plugin. */
record PomView(MavenProject project, String pluginKey, String executionId) {

    /**
     * The active profiles, from the one that wins: the settings', the module's own from the last, then its parents'.
     */
    List<Profile> activeProfiles() {
        return lineage()
                .map(MavenProject::getActiveProfiles)
                .flatMap(profiles ->
                        IntStream.range(0, profiles.size()).mapToObj(i -> profiles.get(profiles.size() - 1 - i)))
                .toList();
    }

    /** The same execution in another module. */
    PomView of(MavenProject module) {
        return new PomView(module, pluginKey, executionId);
    }

    /** The module and its parents. */
    Stream<MavenProject> lineage() {
        return Stream.iterate(project, Objects::nonNull, MavenProject::getParent);
    }

    boolean declaresPlugin() {
        return project.getPlugin(pluginKey) != null;
    }

    /** A parent that declares the plugin does so for its modules, unless it names a jar to run. */
    boolean hasJob() {
        return declaresPlugin()
                && (!project.getPackaging().equals("pom")
                        || effective().getChild("application") != null
                        || project.getProperties().containsKey("spark.application"));
    }

    boolean declaresExecution() {
        return plugin().stream()
                .flatMap(plugin -> plugin.getExecutions().stream())
                .anyMatch(execution -> execution.getId().equals(executionId));
    }

    /** The plugin as Maven has merged it from parents and profiles. */
    Optional<Plugin> plugin() {
        return declarations(project.getBuild()).findFirst();
    }

    /** The merged configuration of the execution, which includes the plugin's. */
    Xpp3Dom effective() {
        return plugin().stream()
                .flatMap(this::configurations)
                .findFirst()
                .orElseGet(() -> new Xpp3Dom("configuration"));
    }

    /** The configurations that a profile itself declares, from the one that wins. */
    List<Xpp3Dom> declaredBy(Profile profile) {
        return declarations(profile.getBuild())
                .filter(plugin ->
                        plugin.isInherited() || project.getActiveProfiles().contains(profile))
                .flatMap(this::configurations)
                .toList();
    }

    /** The execution's own, then the plugin's. */
    private Stream<Xpp3Dom> configurations(Plugin plugin) {
        return Stream.concat(
                        plugin.getExecutions().stream()
                                .filter(execution -> execution.getId().equals(executionId)),
                        Stream.of(plugin))
                .flatMap(container -> Stream.ofNullable((Xpp3Dom) container.getConfiguration()));
    }

    private Stream<Plugin> declarations(@Nullable BuildBase build) {
        return Stream.ofNullable(build)
                .flatMap(present -> Stream.<PluginContainer>concat(
                        Stream.of(present), Stream.ofNullable(present.getPluginManagement())))
                .flatMap(container -> container.getPlugins().stream())
                .filter(plugin -> plugin.getKey().equals(pluginKey));
    }
}
