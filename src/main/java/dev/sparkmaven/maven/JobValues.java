package dev.sparkmaven.maven;

import static java.util.Objects.requireNonNull;

import dev.sparkmaven.job.JobRequest;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.PropertiesText;
import dev.sparkmaven.job.Resource;
import dev.sparkmaven.job.SettingValues;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.SubmitOptions;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads the parameters that describe the job itself. */
final class JobValues {

    private static final int LARGEST_PROPERTIES_FILE = 4 << 20;

    private final Values values;

    /** Puts the properties file beneath the other layers, and EMR's defaults beneath that. */
    JobValues(Values given, Consumer<String> warn) {
        List<Layer> layers = new ArrayList<>(given.layers());
        given.read("propertiesFile", path -> fromFile(given.path(path), warn)).ifPresent(layers::add);
        if (given.text("emrCluster") != null) {
            layers.add(new Layer(
                    Map.of(
                            "master",
                            Given.text("yarn", "EMR's master"),
                            "deployMode",
                            Given.text("cluster", "EMR's mode")),
                    Map.of(),
                    Map.of()));
        }
        this.values = new Values(layers, given.directory());
    }

    private static Layer fromFile(Path file, Consumer<String> warn) {
        Layer layer = new Layer();
        try {
            if (Files.size(file) > LARGEST_PROPERTIES_FILE) {
                throw new SetupException(file + " is larger than 4 MB, which is the limit for a properties file.");
            }
            PropertiesText.parse(Files.readString(file)).forEach((key, value) -> {
                if (key.contains("\0")) {
                    throw new SetupException(file + " is not UTF-8 text, which is what Spark reads. Save it as UTF-8.");
                }
                if (key.startsWith(Names.PREFIX)) {
                    layer.conf().put(key, Given.text(value, key + " in " + file.getFileName()));
                } else {
                    warn.accept(file + " has " + key + ", which Spark ignores, as it does not start with \"spark.\".");
                }
            });
        } catch (CharacterCodingException e) {
            throw new SetupException(file + " is not UTF-8 text, which is what Spark reads. Save it as UTF-8.", e);
        } catch (IOException e) {
            throw new SetupException(
                    "There is no readable file " + file + ". A relative path starts from the module's folder.", e);
        }
        return layer;
    }

    /** @param filesNeeded whether the job is about to start, so that its arguments and files count */
    JobRequest request(boolean filesNeeded) {
        Map<String, List<Resource>> resources = new HashMap<>();
        for (String name : filesNeeded ? List.of("jars", "files", "archives") : List.<String>of()) {
            values.given(name)
                    .ifPresent(given -> resources.put(
                            requireNonNull(Names.SPARK_KEYS.get(name)),
                            given.explaining(() -> Values.items(name, given).stream()
                                    .map(item -> resource(name, item))
                                    .toList())));
        }
        return new JobRequest(
                values.text("mainClass"),
                application().orElse(null),
                filesNeeded ? values.list("arguments") : List.of(),
                conf(),
                resources,
                javaOptions("driverJavaOptions", Keys.DRIVER_JAVA_OPTIONS),
                javaOptions("executorJavaOptions", Keys.EXECUTOR_JAVA_OPTIONS),
                SubmitOptions.parse(values.list("submitOptions")),
                environment());
    }

    Optional<String> application() {
        return values.read(
                "application",
                text -> Resource.parse(text).isLocal() ? values.path(text).toString() : text);
    }

    private Map<String, String> conf() {
        Map<String, Given> settings = values.merged(Layer::conf);
        Names.SPARK_KEYS.forEach((name, key) -> {
            settings.remove(key);
            if (!Names.isList(name)) {
                values.given(name).ifPresent(given -> settings.put(key, given));
            }
        });
        values.given("packages")
                .ifPresent(given -> settings.put(
                        Keys.PACKAGES,
                        Given.text(given.explaining(() -> packages(Values.items("packages", given))), given.origin())));
        Map<String, String> conf = new TreeMap<>();
        settings.forEach((key, given) -> {
            if (!key.startsWith(Names.PREFIX)) {
                throw new SetupException(given.origin()
                        + " is no Spark setting, since those start with \"spark.\"."
                        + " For one of Hadoop's, write spark.hadoop."
                        + key + ".");
            }
            // An empty value from the command line or a file clears a default of the installation's.
            String value = given.exact();
            if (!given.items().isEmpty() && !(value.isEmpty() && Names.SPARK_KEYS.containsValue(key))) {
                conf.put(
                        key,
                        given.explaining(() -> SettingValues.normalize(
                                key, Names.SPARK_KEYS.containsValue(key) ? given.value() : value)));
            }
        });
        return conf;
    }

    private static String packages(List<String> coordinates) {
        coordinates.stream()
                .filter(each -> !each.matches("[^:\\s,]+:[^:\\s,]+:[^:\\s,]+"))
                .findFirst()
                .ifPresent(wrong -> {
                    throw new SetupException("'" + wrong + "' is no package. Write group:artifact:version.");
                });
        return String.join(",", coordinates);
    }

    private Resource resource(String list, String item) {
        Resource resource = Resource.parse(item);
        if (!resource.isLocal()) {
            return resource;
        }
        Path file = values.path(resource.location());
        if (!Files.exists(file)) {
            throw new SetupException("There is no file " + file
                    + ". A relative path starts from the module's folder; for a file on the cluster, write a URI.");
        }
        if (Files.isDirectory(file)) {
            throw new SetupException(file + " is a folder, which Spark does not ship. "
                    + (list.equals("jars") ? "List its jars." : "Zip it, and list it in <archives>."));
        }
        return new Resource(file.toString(), resource.alias());
    }

    private List<String> javaOptions(String name, String key) {
        return values.given(name)
                .map(given -> given.explaining(() -> SettingValues.javaOptions(key, Values.items(name, given))))
                .orElse(List.of());
    }

    private Map<String, String> environment() {
        Map<String, String> environment = new TreeMap<>();
        values.merged(Layer::environment).forEach((name, given) -> {
            if (!name.matches("[A-Za-z_]\\w*")) {
                throw new SetupException(
                        given.origin() + " is no name that a shell passes on. Use letters, digits and underscores.");
            }
            String value = given.exact();
            boolean localFolder = name.endsWith("_CONF_DIR")
                    && !value.isEmpty()
                    && values.text("sshHost") == null
                    && values.text("emrCluster") == null;
            environment.put(name, localFolder ? values.path(value).toString() : value);
        });
        return environment;
    }
}
