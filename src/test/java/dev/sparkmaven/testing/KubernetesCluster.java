package dev.sparkmaven.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** A real API server on etcd. No pod runs: the test sets pods' states and serves their logs, as a kubelet would. */
public final class KubernetesCluster implements AutoCloseable {

    public static final String TOKEN = "kubernetes-test-token";

    private static final String PODS = "/api/v1/namespaces/default/pods";
    private static final char[] STORE_PASSWORD = "unprotected".toCharArray();

    private final Path directory = Tools.scratch("kubernetes");
    private final int port = Spawned.freePort();
    private final Map<String, String> logs = new ConcurrentHashMap<>();
    private final Spawned etcd;
    private final Spawned apiServer;
    private final HttpClient client;
    private final HttpsServer kubelet;

    public KubernetesCluster() throws IOException, GeneralSecurityException {
        SSLContext tls = createCertificate();
        client = HttpClient.newBuilder().sslContext(tls).build();
        String store = "http://127.0.0.1:" + Spawned.freePort();
        etcd = start(
                "etcd",
                "--data-dir=etcd",
                "--unsafe-no-fsync",
                "--listen-client-urls=" + store,
                "--advertise-client-urls=" + store,
                "--listen-peer-urls=http://127.0.0.1:" + Spawned.freePort());
        Sample.write(directory.resolve("tokens.csv"), TOKEN + ",tester,1,system:masters\n");
        apiServer = start(
                "kube-apiserver",
                "--etcd-servers=" + store,
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--endpoint-reconciler-type=none",
                "--secure-port=" + port,
                "--tls-cert-file=cert.pem",
                "--tls-private-key-file=key.pem",
                "--token-auth-file=tokens.csv",
                "--service-account-issuer=test",
                "--service-account-key-file=key.pem",
                "--service-account-signing-key-file=key.pem",
                "--disable-admission-plugins=ServiceAccount");
        kubelet = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        kubelet.setHttpsConfigurator(new HttpsConfigurator(tls));
        kubelet.createContext("/containerLogs/default/", exchange -> {
            byte[] log = logs.getOrDefault(exchange.getRequestURI().getPath(), "")
                    .replaceAll(
                            "(?m)^",
                            exchange.getRequestURI().getQuery().contains("timestamps=true")
                                    ? "2027-01-02T10:00:00.000000000Z "
                                    : "")
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(log);
            exchange.close();
        });
        kubelet.start();
        Spawned.until("the API server", this::isUp);
        expect(call("POST", "/api/v1/nodes", """
                {"metadata":{"name":"node"},"status":{"addresses":[{"type":"InternalIP","address":"127.0.0.1"}],
                 "daemonEndpoints":{"kubeletEndpoint":{"Port":%d}}}}""".formatted(kubelet.getAddress().getPort())));
    }

    private SSLContext createCertificate() throws IOException, GeneralSecurityException {
        String key = directory.resolve("key.pem").toString();
        String certificate = directory.resolve("cert.pem").toString();
        Path both = directory.resolve("both.p12");
        Spawned.run(
                "openssl",
                "req",
                "-x509",
                "-newkey",
                "rsa:2048",
                "-nodes",
                "-subj",
                "/CN=test",
                "-addext",
                "subjectAltName=IP:127.0.0.1",
                "-keyout",
                key,
                "-out",
                certificate);
        Spawned.run(
                "openssl",
                "pkcs12",
                "-export",
                "-inkey",
                key,
                "-in",
                certificate,
                "-out",
                both.toString(),
                "-passout",
                "pass:" + new String(STORE_PASSWORD));
        KeyStore store = KeyStore.getInstance(both.toFile(), STORE_PASSWORD);
        KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
        keys.init(store, STORE_PASSWORD);
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
        return tls;
    }

    private Spawned start(String program, String... arguments) {
        return Spawned.start(
                Stream.concat(Stream.of(Tools.of("kubernetes/bin/" + program).toString()), Stream.of(arguments))
                        .toList(),
                Map.of(),
                directory);
    }

    private boolean isUp() {
        assertThat(apiServer.handle().isAlive()).as(apiServer.output()).isTrue();
        try {
            return call("GET", "/api/v1/namespaces/default", "").statusCode() == 200
                    && call("GET", "/readyz", "").statusCode() == 200;
        } catch (UncheckedIOException notYet) {
            return false;
        }
    }

    /** Points a project at this cluster, with the project's own Spark. */
    public Sample use(Sample sample) {
        return sample.add(
                        "properties",
                        "<spark.master>k8s://https://127.0.0.1:" + port
                                + "</spark.master><spark.deployMode>cluster</spark.deployMode>"
                                + "<spark.home>project</spark.home>")
                .add(
                        "properties",
                        "<spark.propertiesFile>"
                                + Sample.write(directory.resolve("client.properties"), """
                        spark.kubernetes.container.image=spark
                        spark.kubernetes.authenticate.submission.oauthToken=%s
                        spark.kubernetes.authenticate.submission.caCertFile=%s
                        """.formatted(
                                                TOKEN, directory.resolve("cert.pem")))
                                + "</spark.propertiesFile>");
    }

    public String uploadOption() {
        return "-Dspark.kubernetes.file.upload.path="
                + directory.resolve("uploads").toUri();
    }

    public Optional<JsonObject> pod(String name) {
        HttpResponse<String> reply = call("GET", PODS + "/" + name, "");
        return reply.statusCode() == 404
                ? Optional.empty()
                : Optional.of(JsonParser.parseString(expect(reply)).getAsJsonObject());
    }

    /** Puts a pod on the node, where its driver has printed this. */
    public void schedule(String pod, String driverLog) {
        logs.put("/containerLogs/default/" + pod + "/spark-kubernetes-driver", driverLog);
        expect(call(
                "POST",
                PODS + "/" + pod + "/binding",
                "{\"metadata\":{\"name\":\"" + pod + "\"},\"target\":{\"name\":\"node\"}}"));
    }

    /** @param states the JSON of each container's state, by its name */
    public void setStatus(String pod, String phase, Map<String, String> states) {
        String containers = states.entrySet().stream()
                .map(each ->
                        "{\"name\":\"" + each.getKey() + "\",\"image\":\"spark\",\"state\":" + each.getValue() + "}")
                .collect(joining(","));
        expect(call(
                "PATCH",
                PODS + "/" + pod + "/status",
                "{\"status\":{\"phase\":\"" + phase + "\",\"containerStatuses\":[" + containers + "]}}"));
    }

    public void delete(String pod) {
        expect(call("DELETE", PODS + "/" + pod + "?gracePeriodSeconds=0", ""));
    }

    private HttpResponse<String> call(String method, String path, String body) {
        return Web.send(
                client,
                HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + port + path))
                        .header("Authorization", "Bearer " + TOKEN)
                        .header(
                                "Content-Type",
                                method.equals("PATCH") ? "application/merge-patch+json" : "application/json")
                        .method(method, HttpRequest.BodyPublishers.ofString(body)));
    }

    private static String expect(HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply.body()).isBetween(200, 299);
        return reply.body();
    }

    @Override
    public void close() {
        kubelet.stop(0);
        apiServer.close();
        etcd.close();
    }
}
