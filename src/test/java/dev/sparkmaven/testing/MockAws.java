package dev.sparkmaven.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPOutputStream;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.emr.EmrClient;
import software.amazon.awssdk.services.emr.model.Application;
import software.amazon.awssdk.services.emr.model.StepSummary;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.S3Object;

/**
 * moto on loopback. It runs and cancels no steps, so a proxy before its EMR lets the test set their states, and add
 * faults.
 */
public final class MockAws implements AutoCloseable {

    public static final String BUCKET = "jobs";

    private final URI moto = URI.create("http://127.0.0.1:" + Spawned.freePort());
    private final Spawned server;
    private final HttpServer proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Map<String, String> states = new ConcurrentHashMap<>();
    private final Map<String, Deque<Fault>> faults = new ConcurrentHashMap<>();
    private final EmrClient emr;
    private final S3Client s3;

    public enum Fault {
        THROTTLE,
        /** The call takes effect, and its answer never arrives. */
        LOSE_ANSWER
    }

    public MockAws() throws IOException {
        server = Spawned.start(
                List.of(
                        Tools.of("moto/bin/moto_server").toString(),
                        "-H",
                        "127.0.0.1",
                        "-p",
                        String.valueOf(moto.getPort())),
                Map.of("AWS_EC2_METADATA_DISABLED", "true"),
                Tools.scratch("moto"));
        server.await("Running on");
        emr = connect(EmrClient.builder().httpClientBuilder(UrlConnectionHttpClient.builder()));
        s3 = connect(S3Client.builder().httpClientBuilder(UrlConnectionHttpClient.builder()));
        s3.createBucket(request -> request.bucket(BUCKET));
        proxy.createContext("/", this::relay);
        proxy.start();
    }

    private <C> C connect(AwsClientBuilder<?, C> builder) {
        builder.endpointOverride(moto);
        builder.region(Region.US_EAST_1);
        builder.credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")));
        return builder.build();
    }

    private void relay(HttpExchange exchange) throws IOException {
        try (exchange) {
            String operation =
                    exchange.getRequestHeaders().getFirst("X-Amz-Target").replaceFirst(".*\\.", "");
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            Fault fault = faults.getOrDefault(operation, new ArrayDeque<>()).poll();
            if (fault == Fault.THROTTLE) {
                answer(exchange, 400, "{\"__type\":\"ThrottlingException\",\"message\":\"Rate exceeded\"}");
            } else if (operation.equals("CancelSteps")) {
                String step = JsonParser.parseString(body)
                        .getAsJsonObject()
                        .getAsJsonArray("StepIds")
                        .get(0)
                        .getAsString();
                states.put(step, "CANCELLED");
                answer(
                        exchange,
                        200,
                        "{\"CancelStepsInfoList\":[{\"StepId\":\"" + step + "\",\"Status\":\"SUBMITTED\"}]}");
            } else {
                HttpRequest.Builder request =
                        HttpRequest.newBuilder(moto).POST(HttpRequest.BodyPublishers.ofString(body));
                List.of("X-Amz-Target", "Content-Type", "Authorization")
                        .forEach(name -> request.header(
                                name, exchange.getRequestHeaders().getFirst(name)));
                HttpResponse<String> reply = Web.send(client, request);
                if (fault != Fault.LOSE_ANSWER) {
                    answer(
                            exchange,
                            reply.statusCode(),
                            reply.statusCode() == 200 ? adjusted(reply.body()) : reply.body());
                }
            }
        }
    }

    private String adjusted(String reply) {
        JsonObject json = JsonParser.parseString(reply).getAsJsonObject();
        if (json.has("Step")) {
            JsonObject status = json.getAsJsonObject("Step").getAsJsonObject("Status");
            status.addProperty(
                    "State",
                    states.getOrDefault(json.getAsJsonObject("Step").get("Id").getAsString(), "RUNNING"));
            status.getAsJsonObject("Timeline").addProperty("StartDateTime", 1);
        }
        if (json.has("Cluster")) {
            json.getAsJsonObject("Cluster").addProperty("MasterPublicDnsName", "127.0.0.1");
        }
        return json.toString();
    }

    private static void answer(HttpExchange exchange, int status, String body) throws IOException {
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(body.getBytes(UTF_8));
    }

    /** Points a project at a new cluster, and returns its id. */
    public String use(Sample sample, String clusterName) {
        sample.variables(Map.of(
                        "AWS_ENDPOINT_URL",
                        moto.toString(),
                        "AWS_ENDPOINT_URL_EMR",
                        "http://127.0.0.1:" + proxy.getAddress().getPort(),
                        "AWS_REGION",
                        "us-east-1",
                        "AWS_ACCESS_KEY_ID",
                        "dummy",
                        "AWS_SECRET_ACCESS_KEY",
                        "dummy",
                        "AWS_EC2_METADATA_DISABLED",
                        "true",
                        "AWS_CONFIG_FILE",
                        "/dev/null",
                        "AWS_SHARED_CREDENTIALS_FILE",
                        "/dev/null"))
                .add(
                        "properties",
                        "<spark.emrCluster>" + clusterName + "</spark.emrCluster><spark.emrStaging>s3://" + BUCKET + "/"
                                + clusterName + "/</spark.emrStaging>");
        return createCluster(clusterName);
    }

    public String createCluster(String name) {
        return emr.runJobFlow(request -> request.name(name)
                        .releaseLabel("emr-8.0.0")
                        .logUri("s3n://" + BUCKET + "/logs/")
                        .serviceRole("role")
                        .jobFlowRole("role")
                        .applications(Application.builder()
                                .name("Spark")
                                .version("4.1.2-amzn-0")
                                .build())
                        .instances(instances -> instances
                                .instanceCount(1)
                                .masterInstanceType("m5.xlarge")
                                .slaveInstanceType("m5.xlarge")
                                .keepJobFlowAliveWhenNoSteps(true)))
                .jobFlowId();
    }

    public void inject(String operation, Fault... inTurn) {
        faults.put(operation, new ArrayDeque<>(List.of(inTurn)));
    }

    public void setState(String step, String state) {
        states.put(step, state);
    }

    /** The newest first. */
    public List<StepSummary> steps(String cluster) {
        return emr.listSteps(request -> request.clusterId(cluster)).steps();
    }

    public void putLog(String key, String text) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(zipped)) {
            gzip.write(text.getBytes(UTF_8));
        }
        s3.putObject(request -> request.bucket(BUCKET).key("logs/" + key), RequestBody.fromBytes(zipped.toByteArray()));
    }

    /** Copies the objects under a prefix into a folder, which then stands for the bucket. */
    public void download(String prefix, Path folder) throws IOException {
        for (S3Object object : s3.listObjectsV2Paginator(
                        request -> request.bucket(BUCKET).prefix(prefix))
                .contents()) {
            Files.createDirectories(folder.resolve(object.key()).getParent());
            Files.write(
                    folder.resolve(object.key()),
                    s3.getObjectAsBytes(request -> request.bucket(BUCKET).key(object.key()))
                            .asByteArray());
        }
    }

    @Override
    public void close() {
        proxy.stop(0);
        server.close();
    }
}
