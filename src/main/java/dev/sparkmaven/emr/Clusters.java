package dev.sparkmaven.emr;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.Spelling;
import dev.sparkmaven.runtime.SparkFacts;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import software.amazon.awssdk.services.emr.model.Application;
import software.amazon.awssdk.services.emr.model.Cluster;
import software.amazon.awssdk.services.emr.model.ClusterState;
import software.amazon.awssdk.services.emr.model.ClusterSummary;

/** Finds a cluster, and reads what Spark it has. */
final class Clusters {

    /** The states in which a cluster takes steps. */
    static final Set<ClusterState> ACTIVE =
            Set.of(ClusterState.STARTING, ClusterState.BOOTSTRAPPING, ClusterState.RUNNING, ClusterState.WAITING);

    private Clusters() {}

    static Cluster find(Aws aws, String idOrName) throws IOException {
        String id = idOrName.matches("j-[0-9A-Z]+") ? idOrName : idOf(aws, idOrName);
        return Aws.call(
                "Looking up the EMR cluster " + id,
                () -> aws.emr()
                        .describeCluster(request -> request.clusterId(id))
                        .cluster());
    }

    private static String idOf(Aws aws, String name) throws IOException {
        List<ClusterSummary> active = Aws.call(
                "Listing the EMR clusters",
                () -> aws.emr().listClustersPaginator(request -> request.clusterStates(ACTIVE)).clusters().stream()
                        .toList());
        List<ClusterSummary> named =
                active.stream().filter(cluster -> cluster.name().equals(name)).toList();
        if (named.isEmpty()) {
            throw new SetupException("<emrCluster> is '" + name + "', but no active cluster in "
                    + aws.emr().serviceClientConfiguration().region() + " has that name. "
                    + Spelling.advice(
                            name, active.stream().map(ClusterSummary::name).toList()));
        }
        if (named.size() > 1) {
            throw new SetupException("<emrCluster> is '" + name + "', which names several clusters:\n"
                    + named.stream()
                            .map(cluster -> "  " + cluster.id() + " ("
                                    + cluster.status().stateAsString() + ")\n")
                            .collect(joining())
                    + "Give the id of one.");
        }
        return named.get(0).id();
    }

    static SparkFacts sparkOf(Cluster cluster) {
        String version = cluster.applications().stream()
                .filter(application -> application.name().equalsIgnoreCase("Spark"))
                .map(Application::version)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new SetupException("The EMR cluster " + cluster.id()
                        + " has no Spark. Set <emrCluster> to one that was created with it."));
        Map<String, String> defaults = new HashMap<>();
        cluster.configurations().stream()
                .filter(each -> "spark-defaults".equals(each.classification()))
                .forEach(each -> defaults.putAll(each.properties()));
        // EMR builds Spark 3 for Scala 2.12, and Spark 4 has no other than 2.13.
        return new SparkFacts(
                requireNonNullElse(cluster.releaseLabel(), "EMR"),
                "",
                version,
                version.startsWith("3") ? "2.12" : "2.13",
                OptionalInt.empty(),
                List.of(),
                defaults);
    }
}
