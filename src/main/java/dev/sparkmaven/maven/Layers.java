package dev.sparkmaven.maven;

import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.job.SetupException;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Profile;
import org.apache.maven.plugin.MojoExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Sorts all that the user wrote into one order: the command line, the active profiles, the main build's elements, its
 * properties. Maven's own injection has another order, and a different one for lists.
 */
final class Layers {

    private final PomView pom;
    private final Names names;
    private final Elements elements;
    private final Layer commandLine = new Layer();
    private final Layer profileElements = new Layer();
    private final Layer profileProperties = new Layer();
    private final Layer mainElements = new Layer();
    private final Layer mainProperties = new Layer();

    private Layers(PomView pom, Names names, Elements elements) {
        this.pom = pom;
        this.names = names;
        this.elements = elements;
    }

    /** The layers, from the one that wins. */
    static List<Layer> of(MavenSession session, MojoExecution execution, PomView pom, Names names) {
        Layers layers = new Layers(pom, names, new Elements(session, execution));
        layers.readCommandLine(session.getUserProperties());
        layers.readProperties();
        layers.readElements();
        return List.of(
                layers.commandLine,
                layers.profileElements,
                layers.profileProperties,
                layers.mainElements,
                layers.mainProperties);
    }

    private void readCommandLine(Properties given) {
        for (String key : sparkKeys(given)) {
            Given value = Given.text(given.getProperty(key), "-D" + key);
            Optional<String> parameter = names.ofProperty(key);
            if (parameter.isPresent()) {
                if (!value.value().isEmpty() || Names.isList(parameter.get())) {
                    commandLine.parameters().put(parameter.get(), value);
                }
            } else if (!pom.project().getProperties().containsKey(key)) {
                names.nearMiss(key).ifPresent(meant -> {
                    throw new SetupException(
                            "-D" + key + " is neither a parameter nor a Spark setting. Did you mean " + meant + "?");
                });
                commandLine.conf().put(key, value);
            }
        }
    }

    private void readProperties() {
        Properties properties = pom.project().getProperties();
        for (String key : sparkKeys(properties)) {
            Optional<String> parameter = names.ofProperty(key);
            if (parameter.isEmpty()
                    || properties.getProperty(key).isBlank()
                    || commandLine.parameters().containsKey(parameter.get())) {
                continue;
            }
            Optional<Profile> profile =
                    lastOf(candidate -> candidate.getProperties().containsKey(key));
            String origin = "The property " + key + place(profile);
            (profile.isPresent() ? profileProperties : mainProperties)
                    .parameters()
                    .put(
                            parameter.get(),
                            Given.text(elements.resolve(properties.getProperty(key), origin, false), origin));
        }
    }

    private void readElements() {
        for (Xpp3Dom element : pom.effective().getChildren()) {
            String name = element.getName();
            if (Names.MAPS.contains(name)) {
                readEntries(name);
                continue;
            }
            // An element that is overridden may well refer to a variable that is not set.
            Source source = sourceOf(configuration -> configuration.getChild(name));
            if (commandLine.parameters().containsKey(name)
                    || (source.profile().isEmpty()
                            && profileProperties.parameters().containsKey(name))) {
                continue;
            }
            elements.parameter(source.configuration().getChild(name), "<" + name + ">" + place(source.profile()))
                    .ifPresent(given -> layer(source).parameters().put(name, given));
        }
    }

    private void readEntries(String mapName) {
        Xpp3Dom map = pom.effective().getChild(mapName);
        elements.requireEntries(map);
        for (Xpp3Dom merged : map.getChildren()) {
            String key = merged.getName();
            Function<Xpp3Dom, @Nullable Xpp3Dom> lookUp = configuration -> configuration.getChild(mapName) == null
                    ? null
                    : configuration.getChild(mapName).getChild(key);
            Source source = sourceOf(lookUp);
            boolean isConf = mapName.equals("conf");
            if (!isConf || !commandLine.conf().containsKey(key)) {
                Xpp3Dom entry = source.configuration().equals(pom.effective())
                        ? merged
                        : requireNonNullElse(lookUp.apply(source.configuration()), merged);
                (isConf ? layer(source).conf() : layer(source).environment())
                        .put(
                                key,
                                elements.entry(
                                        entry, "<" + key + "> of <" + mapName + ">" + place(source.profile()), isConf));
            }
        }
    }

    /** @param configuration the merged configuration that has the winning value */
    private record Source(Optional<Profile> profile, Xpp3Dom configuration) {}

    /** In Maven an execution of the main build beats what a profile sets for the whole plugin. Here the profile wins. */
    private Source sourceOf(Function<Xpp3Dom, @Nullable Xpp3Dom> lookUp) {
        for (boolean forExecution : new boolean[] {true, false}) {
            Optional<Profile> profile = lastOf(candidate -> pom.declaredBy(candidate, forExecution).stream()
                    .anyMatch(declared -> lookUp.apply(declared) != null));
            Xpp3Dom merged = forExecution ? pom.effective() : pom.pluginLevel();
            if (profile.isPresent() && lookUp.apply(merged) != null) {
                return new Source(profile, merged);
            }
        }
        return new Source(Optional.empty(), pom.effective());
    }

    private Layer layer(Source source) {
        return source.profile().isPresent() ? profileElements : mainElements;
    }

    private Optional<Profile> lastOf(Predicate<Profile> wanted) {
        return pom.activeProfiles().stream().filter(wanted).reduce((earlier, later) -> later);
    }

    private static String place(Optional<Profile> profile) {
        return profile.map(present -> " in profile " + present.getId()).orElse("");
    }

    private static List<String> sparkKeys(Properties properties) {
        return properties.stringPropertyNames().stream()
                .filter(key -> key.startsWith(Names.PREFIX))
                .sorted()
                .toList();
    }
}
