package dev.sparkmaven.maven;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

    /** The active profiles of the module, its parents and the settings. */
    List<Profile> activeProfiles() {
        return lineage().flatMap(each -> each.getActiveProfiles().stream()).toList();
    }

    /** The module and its parents. */
    Stream<MavenProject> lineage() {
        return Stream.iterate(project, Objects::nonNull, MavenProject::getParent);
    }

    boolean declaresPlugin() {
        return project.getPlugin(pluginKey) != null;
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

    /** The merged configuration of the plugin itself. */
    Xpp3Dom pluginLevel() {
        return dom(plugin().map(Plugin::getConfiguration));
    }

    /** The merged configuration of the execution, which includes the plugin's. */
    Xpp3Dom effective() {
        return plugin().flatMap(this::ofExecution).orElseGet(this::pluginLevel);
    }

    /** The configurations that a profile itself declares, for the plugin or only for this execution. */
    List<Xpp3Dom> declaredBy(Profile profile, boolean forExecution) {
        return declarations(profile.getBuild())
                .map(plugin -> forExecution
                        ? dom(ofExecution(plugin).map(Object.class::cast))
                        : dom(Optional.ofNullable(plugin.getConfiguration())))
                .toList();
    }

    private Optional<Xpp3Dom> ofExecution(Plugin plugin) {
        return plugin.getExecutions().stream()
                .filter(execution -> execution.getId().equals(executionId))
                .findFirst()
                .map(execution -> (Xpp3Dom) execution.getConfiguration());
    }

    private Stream<Plugin> declarations(@Nullable BuildBase build) {
        return Stream.ofNullable(build)
                .flatMap(present -> Stream.<PluginContainer>concat(
                        Stream.of(present), Stream.ofNullable(present.getPluginManagement())))
                .flatMap(container -> container.getPlugins().stream())
                .filter(plugin -> plugin.getKey().equals(pluginKey));
    }

    private static Xpp3Dom dom(Optional<Object> configuration) {
        return configuration.map(Xpp3Dom.class::cast).orElseGet(() -> new Xpp3Dom("configuration"));
    }
}
