package dev.sparkmaven.job;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A job's Spark settings, over the defaults of the installation that runs it.
 *
 * <p>Spark lets a given value replace a default and merges nothing, so the methods that add to a value start from the
 * effective one.
 *
 * @param own what is passed to spark-submit
 * @param defaults what spark-submit reads by itself, from {@code spark-defaults.conf}
 */
public record Settings(Map<String, String> own, Map<String, String> defaults) {

    public Settings {
        own = Collections.unmodifiableMap(new TreeMap<>(own));
        defaults = Map.copyOf(defaults);
    }

    public static Settings of(Map<String, String> own) {
        return new Settings(own, Map.of());
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(own.getOrDefault(key, defaults.get(key)));
    }

    public boolean isTrue(String key) {
        return get(key).map(Boolean::parseBoolean).orElse(false);
    }

    public Map<String, String> effective() {
        Map<String, String> all = new TreeMap<>(defaults);
        all.putAll(own);
        return all;
    }

    public List<String> list(String key) {
        return splitList(get(key).orElse(""));
    }

    /** The items that are passed to spark-submit, without the installation's. */
    public List<String> ownList(String key) {
        return splitList(own.getOrDefault(key, ""));
    }

    /** The items of a comma-separated value, as Spark reads them. */
    public static List<String> splitList(String value) {
        return Stream.of(value.split(",", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    public Settings with(String key, String value) {
        Map<String, String> changed = new HashMap<>(own);
        changed.put(key, value);
        return new Settings(changed, defaults);
    }

    public Settings without(String key) {
        Map<String, String> changed = new HashMap<>(own);
        changed.remove(key);
        return new Settings(changed, defaults);
    }

    /** Sets the key unless the user did. A default of the installation gives way. */
    public Settings unlessGiven(String key, String value) {
        return own.containsKey(key) ? this : with(key, value);
    }

    public Settings withList(String key, List<String> items) {
        return items.isEmpty() ? without(key) : with(key, String.join(",", items));
    }

    public Settings plusItems(String key, List<String> items) {
        return items.isEmpty()
                ? this
                : withList(
                        key,
                        Stream.concat(list(key).stream(), items.stream())
                                .distinct()
                                .toList());
    }

    public Settings plusJavaOptions(String key, List<String> options) {
        return options.isEmpty() ? this : with(key, (get(key).orElse("") + " " + JvmOptions.join(options)).strip());
    }

    /** Every JVM option of the driver or of the executors, given the key of their extra options. */
    public List<String> javaOptions(String key) {
        return JvmOptions.split(get(key.replace("extra", "default")).orElse("") + " " + get(key).orElse(""));
    }

    public Master master() {
        return Master.parse(get(Keys.MASTER).orElse(Master.DEFAULT));
    }

    public boolean inClusterMode() {
        return get(Keys.DEPLOY_MODE).orElse("client").equals("cluster");
    }
}
