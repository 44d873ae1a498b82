package dev.sparkmaven.companion.probe;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import scala.Option;

/**
 * The pods of a namespace, through the Kubernetes client that Spark brings, with spark-submit's credentials. That
 * client's interfaces differ with each Spark while its method names stay, so the calls are by name.
 */
final class Pods {

    private static final String FACTORY = "org.apache.spark.deploy.k8s.SparkKubernetesClientFactory$";

    private static final String AUTHENTICATION = "spark.kubernetes.authenticate.";

    private final Object client;

    Pods(SparkConf conf, String server) throws ReflectiveOperationException {
        // A client-mode job has its credentials under the shorter prefix.
        for (String name :
                Arrays.asList("oauthToken", "oauthTokenFile", "caCertFile", "clientKeyFile", "clientCertFile")) {
            if (conf.contains(AUTHENTICATION + name)) {
                conf.setIfMissing(AUTHENTICATION + "submission." + name, conf.get(AUTHENTICATION + name));
            }
        }
        Object submission =
                call(Class.forName(FACTORY + "ClientType$").getField("MODULE$").get(null), "Submission");
        Object factory = Class.forName(FACTORY).getField("MODULE$").get(null);
        Method create = Stream.of(factory.getClass().getMethods())
                .filter(method -> method.getName().equals("createKubernetesClient"))
                .findFirst()
                .orElseThrow(NoSuchMethodException::new);
        Object[] arguments = {
            server, Option.empty(), AUTHENTICATION + "submission", submission, conf, Option.empty(), Option.empty()
        };
        client = create.invoke(factory, Arrays.copyOf(arguments, create.getParameterCount()));
    }

    /** A null node if there is no such pod. */
    JsonNode get(String namespace, String name) throws ReflectiveOperationException {
        Object pod = method(named(namespace, name), "get").invoke(named(namespace, name));
        return pod == null ? Http.JSON.nullNode() : Http.JSON.valueToTree(pod);
    }

    List<String> labelled(String namespace, String label, String value) throws ReflectiveOperationException {
        List<String> names = new ArrayList<>();
        JsonNode list = Http.JSON.valueToTree(call(call(in(namespace), "withLabel", label, value), "list"));
        list.path("items").forEach(pod -> names.add(pod.at("/metadata/name").asText()));
        return names;
    }

    void delete(String namespace, String name) throws ReflectiveOperationException {
        call(named(namespace, name), "delete");
    }

    /** The container's log with the time before each line, which goes on until the container ends. */
    InputStream log(String namespace, String name, String container) throws ReflectiveOperationException {
        return (InputStream) call(
                call(call(call(named(namespace, name), "inContainer", container), "usingTimestamps"), "watchLog"),
                "getOutput");
    }

    private Object in(String namespace) throws ReflectiveOperationException {
        return call(call(client, "pods"), "inNamespace", namespace);
    }

    private Object named(String namespace, String name) throws ReflectiveOperationException {
        return call(in(namespace), "withName", name);
    }

    private static Object call(Object target, String name, String... arguments) throws ReflectiveOperationException {
        return method(target, name, arguments).invoke(target, (Object[]) arguments);
    }

    private static Method method(Object target, String name, String... arguments) throws NoSuchMethodException {
        return target.getClass()
                .getMethod(name, Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new));
    }
}
