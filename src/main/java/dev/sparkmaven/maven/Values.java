package dev.sparkmaven.maven;

import dev.sparkmaven.host.Platform;
import dev.sparkmaven.job.SettingValues;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.ShellWords;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The value of each parameter and setting: that of the first layer that has one. */
record Values(List<Layer> layers, Path directory) {

    Optional<Given> given(String name) {
        String key = Names.SPARK_KEYS.getOrDefault(name, "");
        for (Layer layer : layers) {
            Given parameter = layer.parameters().get(name);
            Given setting = layer.conf().get(key);
            if (parameter != null
                    && setting != null
                    && !Names.isList(name)
                    && !parameter.value().equalsIgnoreCase(setting.value())) {
                throw new SetupException(parameter.origin() + " and " + setting.origin()
                        + " are one setting, and differ. Remove one of them.");
            }
            if (parameter != null && setting != null && Names.isList(name)) {
                return Optional.of(new Given(
                        () -> Stream.concat(items(name, parameter).stream(), items(name, setting).stream())
                                .toList(),
                        false,
                        parameter.origin()));
            }
            if (parameter != null || setting != null) {
                return Optional.ofNullable(parameter != null ? parameter : setting);
            }
        }
        return Optional.empty();
    }

    <T> Optional<T> read(String name, Function<String, T> reader) {
        return given(name).filter(given -> !given.value().isEmpty()).map(given -> given.read(reader));
    }

    @Nullable
    String text(String name) {
        return read(name, Function.identity()).orElse(null);
    }

    boolean flag(String name, boolean otherwise) {
        return read(
                        name,
                        value -> SettingValues.oneOf(value, List.of("true", "false"))
                                .equals("true"))
                .orElse(otherwise);
    }

    List<String> list(String name) {
        return given(name).map(given -> items(name, given)).orElse(List.of());
    }

    static List<String> items(String name, Given given) {
        if (given.isText()) {
            return given.explaining(() -> Names.WORD_LISTS.contains(name)
                    ? ShellWords.split(given.exact(), Platform.WINDOWS)
                    : Settings.splitList(given.value()));
        }
        // An argument is exact, even if it is empty or has several lines.
        return name.equals("arguments")
                ? given.items()
                : given.items().stream()
                        .filter(item -> !item.isEmpty())
                        .map(Given::unwrap)
                        .toList();
    }

    /** A path on this machine. A shell does not expand the tilde in {@code -Dspark.home=~/spark}. */
    Path path(String text) {
        try {
            return directory
                    .resolve(text.matches("~[/\\\\].*") ? System.getProperty("user.home") + text.substring(1) : text)
                    .normalize();
        } catch (InvalidPathException e) {
            throw new SetupException("'" + text + "' is no path on this machine: " + e.getReason() + ".", e);
        }
    }

    /** The entries of a map, each from the first layer that has it. */
    Map<String, Given> merged(Function<Layer, Map<String, Given>> map) {
        Map<String, Given> merged = new TreeMap<>();
        layers.forEach(layer -> map.apply(layer).forEach(merged::putIfAbsent));
        return merged;
    }
}
