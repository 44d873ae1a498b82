package dev.sparkmaven.maven;

import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.job.SetupException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.maven.model.Profile;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Sorts all that the user wrote into one order: the command line, the active profiles, the main build's elements, its
 * properties. Maven's own merging and injection have other orders, which differ for lists, executions and parents.
 */
record Layers(PomView pom, Names names, Elements elements) {

    /** The layers, from the one that wins. */
    List<Layer> inOrder(Properties commandLine) {
        List<Layer> layers = new ArrayList<>(List.of(ofCommandLine(commandLine)));
        for (Profile profile : pom.activeProfiles()) {
            pom.declaredBy(profile).forEach(configuration -> layers.add(ofElements(configuration, placeOf(profile))));
        }
        pom.activeProfiles().forEach(profile -> layers.add(ofProperties(profile.getProperties(), placeOf(profile))));
        layers.add(ofElements(pom.effective(), ""));
        layers.add(ofProperties(pom.project().getProperties(), ""));
        return layers;
    }

    private Layer ofCommandLine(Properties given) {
        Layer layer = new Layer();
        for (String key : sparkKeys(given)) {
            Given value = Given.text(given.getProperty(key), "-D" + key);
            Optional<String> parameter = names.ofProperty(key);
            if (parameter.isPresent()) {
                if (!value.value().isEmpty() || Names.isList(parameter.get())) {
                    layer.parameters().put(parameter.get(), value);
                }
            } else if (!pom.project().getProperties().containsKey(key)) {
                names.nearMiss(key).ifPresent(meant -> {
                    throw new SetupException(
                            "-D" + key + " is neither a parameter nor a Spark setting. Did you mean " + meant + "?");
                });
                layer.conf().put(key, value);
            }
        }
        return layer;
    }

    private Layer ofProperties(Properties properties, String place) {
        Layer layer = new Layer();
        for (String key : sparkKeys(properties)) {
            if (!properties.getProperty(key).isBlank()) {
                names.ofProperty(key)
                        .ifPresent(name -> layer.parameters()
                                .put(name, elements.text(properties.getProperty(key), "The property " + key + place)));
            }
        }
        return layer;
    }

    private Layer ofElements(Xpp3Dom configuration, String place) {
        Layer layer = new Layer();
        for (Xpp3Dom element : configuration.getChildren()) {
            String name = element.getName();
            if (Names.MAPS.contains(name)) {
                (name.equals("conf") ? layer.conf() : layer.environment()).putAll(elements.entries(element, place));
            } else {
                // Only Maven's merged list has what this one is appended to.
                Xpp3Dom whole = "append".equals(element.getAttribute("combine.children"))
                        ? requireNonNullElse(pom.effective().getChild(name), element)
                        : element;
                elements.parameter(whole, "<" + name + ">" + place)
                        .ifPresent(given -> layer.parameters().put(name, given));
            }
        }
        return layer;
    }

    private static String placeOf(Profile profile) {
        return " in profile " + profile.getId();
    }

    private static List<String> sparkKeys(Properties properties) {
        return properties.stringPropertyNames().stream()
                .filter(key -> key.startsWith(Names.PREFIX))
                .sorted()
                .toList();
    }
}
