package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.companion.Wire;
import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.KubernetesCluster;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real API server, with the test in the kubelet's place. */
@Tag("clusters")
class KubernetesIT {

    private static final String DRIVER = "spark-kubernetes-driver";
    private static final String RUNNING = "{\"running\":{}}";

    private static KubernetesCluster kubernetes;

    @RegisterExtension
    final Sample sample = new Sample();

    @BeforeAll
    static void start() throws Exception {
        kubernetes = new KubernetesCluster();
    }

    @AfterAll
    static void stop() {
        kubernetes.close();
    }

    private static String exited(int code) {
        return "{\"terminated\":{\"exitCode\":" + code + ",\"reason\":\"" + (code == 0 ? "Completed" : "Error")
                + "\"}}";
    }

    private static String podOf(Build build) {
        return build.await("default:(\\S+) is Pending").group(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4.1.4", "3.5.5"})
    void aDriverThatExitsWith3FailsTheBuildThoughSparkSubmitPasses(String version) {
        String home = "-Dspark.home=" + (version.startsWith("3") ? Tools.spark(version) : "project");
        Build build = kubernetes.use(sample.spark(version)).submit("Sum", kubernetes.uploadOption(), home);
        String pod = podOf(build);

        kubernetes.schedule(
                pod,
                "first line\nException in thread \"main\" java.lang.IllegalStateException: no orders\n\tat"
                        + " jobs.Sum.main(Sum.java:" + Sample.lineOf("Sum", "driver starts") + ")\n");
        kubernetes.setStatus(pod, "Pending", Map.of(DRIVER, "{\"waiting\":{\"reason\":\"ImagePullBackOff\"}}"));
        build.await("is Pending \\(ImagePullBackOff\\)");
        kubernetes.setStatus(pod, "Failed", Map.of(DRIVER, exited(3)));

        build.fails()
                .endsAs("FAILED")
                .says(
                        "first line",
                        pod + " is Failed with exit code 3",
                        "Cause: java.lang.IllegalStateException: no orders")
                .neverSays(KubernetesCluster.TOKEN);
        assertThat(build.result("exitCode")).isEqualTo("3");
    }

    @Test
    void theDriversContainerDecidesThoughASidecarRunsOn() {
        Path template = sample.write(
                "pod.yaml", "spec:\n  containers:\n  - name: sidecar\n    image: proxy\n  - name: " + DRIVER + "\n");
        Build build = kubernetes
                .use(sample)
                .list("arguments", List.of("$(HOME)", "$5}}"))
                .submit(
                        "Sum",
                        kubernetes.uploadOption(),
                        "-Dspark.kubernetes.driver.podTemplateFile=" + template,
                        "-Dspark.kubernetes.driver.podTemplateContainerName=" + DRIVER);
        String pod = podOf(build);
        assertThat(kubernetes.pod(pod).orElseThrow().toString())
                .contains("\"jobs.Sum\",\"$$(HOME)\",\"b64:" + Wire.encode("$5}}") + "\"]");

        kubernetes.schedule(pod, "sum=25\n");
        kubernetes.setStatus(pod, "Running", new TreeMap<>(Map.of("sidecar", RUNNING, DRIVER, exited(0))));

        build.succeeds().endsAs("SUCCEEDED").says("sum=25");
    }

    @Test
    void aPodThatVanishesIsUnknownAndFails() {
        Build build = kubernetes.use(sample).submit("Sum", kubernetes.uploadOption());
        String pod = podOf(build);

        kubernetes.delete(pod);

        build.fails().endsAs("UNKNOWN").says("kubectl describe pod " + pod);
    }

    @Test
    void ctrlCDeletesThePod() {
        Build build = kubernetes.use(sample).submit("Sum", kubernetes.uploadOption());
        String pod = podOf(build);

        build.pressCtrlC().endsAs("KILLED");
        assertThat(kubernetes.pod(pod)).isEmpty();
    }

    @Test
    void aJarInTheImageNeedsNoUploadAndKillTakesNoPattern() {
        kubernetes
                .use(sample)
                .submit("Sum")
                .fails()
                .says("A driver pod cannot read", "spark.kubernetes.file.upload.path");
        String id = sample.submit("Sum", "-Dspark.application=local:///opt/job.jar", "-Dspark.wait=false")
                .succeeds()
                .result("id");

        sample.mvn("spark:kill", "-Dspark.id=default:jobs*").fails().says("not the id of one job");
        sample.mvn("spark:kill", "-Dspark.kubernetes.authenticate.submission.oauthToken=has-expired")
                .fails()
                .says("may still be running", "Unauthorized", "kubectl delete pod");
        sample.mvn("spark:kill", "-Dspark.dryRun").succeeds();
        assertThat(kubernetes.pod(id.substring("default:".length()))).isPresent();
        sample.mvn("spark:kill").succeeds();
        assertThat(kubernetes.pod(id.substring("default:".length()))).isEmpty();
    }
}
