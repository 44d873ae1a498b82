package dev.sparkmaven.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.emr.EmrTarget;
import dev.sparkmaven.host.Digests;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.PropertiesText;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.runtime.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** A project's last cluster job on a target, kept outside {@code target/} so that it outlasts {@code clean}. */
record LastJob(String id, String masterUi) {

    static Optional<LastJob> on(Request request, Site site) throws IOException {
        Path file = file(request, site);
        Map<String, String> stored = Files.exists(file) ? PropertiesText.parse(Files.readString(file)) : Map.of();
        return Optional.ofNullable(stored.get("id"))
                .filter(id -> !id.isEmpty())
                .map(id -> new LastJob(id, stored.getOrDefault("masterUi", "")));
    }

    void remember(Request request, Site site, Events events) {
        try {
            Storage.write(
                    file(request, site),
                    PropertiesText.format(Map.of("format", "1", "id", id, "masterUi", masterUi))
                            .getBytes(UTF_8));
        } catch (IOException e) {
            events.warn(
                    "The job's id could not be stored, so spark:status will need -Dspark.id=" + id + " (" + e + ").");
        }
    }

    /** The master {@code yarn} means the cluster that the Hadoop configuration names. */
    private static Path file(Request request, Site site) {
        Map<String, String> environment = request.environment();
        String yarn = site.master().kind() == Master.Kind.YARN
                ? environment.getOrDefault("YARN_CONF_DIR", "") + environment.getOrDefault("HADOOP_CONF_DIR", "")
                : "";
        // On EMR a debugged job goes through another host than a step does.
        EmrTarget emr = site.target().emr();
        String target = String.join(
                "\n",
                request.project().directory().toString(),
                emr != null ? emr.cluster() : site.host().name(),
                site.master().url(),
                yarn,
                site.settings().get("spark.kubernetes.namespace").orElse(""));
        return Storage.state().resolve("jobs").resolve(Digests.of(target) + ".properties");
    }
}
