package dev.sparkmaven.companion.probe;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sparkmaven.companion.Interfaces;
import dev.sparkmaven.companion.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.spark.SparkConf;
import org.jspecify.annotations.Nullable;

/** Judges a job by its driver's container. The pod's phase misleads, since a sidecar keeps a pod running. */
final class KubernetesManager implements Manager {

    private final URI server;
    private final String defaultNamespace;
    private final Pods pods;
    private final PodLog podLog = new PodLog();
    private @Nullable Callable<InputStream> log;
    private boolean deleting;

    KubernetesManager(SparkConf conf, String master) throws ReflectiveOperationException {
        String address = master.substring("k8s://".length());
        server = URI.create(address.contains("://") ? address : "https://" + address);
        defaultNamespace = conf.get("spark.kubernetes.namespace", "default");
        pods = new Pods(conf, server.toString());
    }

    @Override
    public void reportRoute() throws IOException {
        Wire.send(
                Wire.Kind.ROUTE,
                Interfaces.towards(server.getHost(), server.getPort() < 0 ? 443 : server.getPort()),
                "kubernetes");
    }

    @Override
    public Status status(String id) throws ReflectiveOperationException {
        JsonNode pod = pods.get(namespace(id), name(id));
        if (pod.isNull()) {
            return Status.unknown(id, "there is no such pod; it may have been deleted");
        }
        String container = driverContainer(pod);
        JsonNode state = Http.JSON.createObjectNode();
        for (JsonNode listed : pod.at("/status/containerStatuses")) {
            if (listed.path("name").asText().equals(container)) {
                state = listed.path("state");
            }
        }
        if (state.has("running") || state.has("terminated")) {
            log = () -> pods.log(namespace(id), name(id), container);
        }
        if (state.has("terminated")) {
            int exitCode = state.at("/terminated/exitCode").asInt(-1);
            Status.Verdict verdict = exitCode == 0 ? Status.Verdict.SUCCEEDED : Status.Verdict.FAILED;
            return new Status(
                    id,
                    verdict,
                    exitCode == 0 ? "Succeeded" : "Failed",
                    reason(state.path("terminated")),
                    String.valueOf(exitCode));
        }
        String phase = pod.at("/status/phase").asText("Pending");
        if (phase.equals("Failed") || phase.equals("Succeeded")) {
            return new Status(
                    id,
                    phase.equals("Failed") ? Status.Verdict.FAILED : Status.Verdict.UNKNOWN,
                    phase,
                    reason(pod.path("status")),
                    "");
        }
        return new Status(
                id,
                Status.Verdict.RUNNING,
                phase,
                state.has("waiting") ? reason(state.path("waiting")) : whyUnscheduled(pod),
                "");
    }

    /** A pod template may give the container any name, but Spark always starts it with this argument. */
    private static String driverContainer(JsonNode pod) {
        for (JsonNode container : pod.at("/spec/containers")) {
            if (container.at("/args/0").asText().equals("driver")) {
                return container.path("name").asText();
            }
        }
        return "spark-kubernetes-driver";
    }

    private static String whyUnscheduled(JsonNode pod) {
        for (JsonNode condition : pod.at("/status/conditions")) {
            if (condition.path("type").asText().equals("PodScheduled")
                    && condition.path("status").asText().equals("False")) {
                return reason(condition);
            }
        }
        return "";
    }

    private static String reason(JsonNode state) {
        return (state.path("reason").asText("") + " " + state.path("message").asText("")).trim();
    }

    @Override
    public Status kill(String id) throws ReflectiveOperationException {
        if (id.startsWith(Probe.TAG)) {
            List<String> tagged = pods.labelled(defaultNamespace, Probe.TAG_LABEL, id.substring(Probe.TAG.length()));
            for (String name : tagged) {
                pods.delete(defaultNamespace, name);
            }
            return tagged.isEmpty() ? Status.gone(id) : terminating(id);
        }
        // A pod that has ended keeps its logs; one that was told to go must be seen gone.
        Status status = status(id);
        if (!deleting && status.isFinal()) {
            return status;
        }
        if (pods.get(namespace(id), name(id)).isNull()) {
            return Status.gone(id);
        }
        deleting = true;
        pods.delete(namespace(id), name(id));
        return terminating(id);
    }

    private static Status terminating(String id) {
        return new Status(id, Status.Verdict.RUNNING, "Terminating", "", "");
    }

    @Override
    public void copyLogs(boolean last) throws Exception {
        if (log != null) {
            podLog.follow(log, last);
        }
    }

    private String namespace(String id) {
        return id.contains(":") ? id.substring(0, id.indexOf(':')) : defaultNamespace;
    }

    private static String name(String id) {
        return id.substring(id.indexOf(':') + 1);
    }
}
