package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Spawned;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The goals that run no job. */
class ToolingIT {

    @RegisterExtension
    final Sample sample = new Sample();

    @Test
    void theDoctorReportsEveryProblemAndRunsNothing() throws IOException {
        sample.start("doctor", "Sum", "-Dspark.debugPort=0")
                .succeeds()
                .says("[ ok ] Spark: Spark 4.1.4", "[ ok ] Job: jobs.Sum", "[ ok ] Debug port")
                .neverSays("started hello");

        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            sample.start(
                            "doctor",
                            "Sum",
                            "-Dspark.debugPort=" + busy.getLocalPort(),
                            "-Dspark.home=project",
                            "-Dspark.master=spark://127.0.0.1:" + Spawned.freePort())
                    .fails()
                    .says("[FAIL] Master: The cluster spark://", "[FAIL] Debug port");
        }
    }

    @Test
    void ideWritesTheProfilesPortAndAGoalThatStartsTheDebugger() throws IOException {
        sample.ownCopy("ide")
                .add(
                        "profiles",
                        "<profile><id>staging</id><properties><spark.debugPort>" + Spawned.freePort()
                                + "</spark.debugPort></properties></profile>");

        sample.write("my toolchains.xml", "<toolchains/>");

        sample.start("ide", "Sum", "-Pstaging", "-t", "my toolchains.xml").succeeds();

        JsonObject launch = firstOf("launch.json", "configurations");
        JsonObject task = firstOf("tasks.json", "tasks");
        assertThat(launch.get("preLaunchTask")).isEqualTo(task.get("label"));
        assertThat(task.get("args").toString())
                .contains("\"my toolchains.xml\"")
                .doesNotContain("settings.xml");
        Build started = sample.mvn(task.getAsJsonArray("args").asList().stream()
                .map(word -> word.getAsJsonObject().get("value").getAsString())
                .toArray(String[]::new));
        started.await(task.getAsJsonObject("problemMatcher")
                .getAsJsonObject("background")
                .get("endsPattern")
                .getAsString());
        assertThat(started.debugPort()).isEqualTo(launch.get("port").getAsInt());
        assertThat(sample.directory().resolve(".run/Spark-jobs-staging-debugger.run.xml"))
                .content()
                .contains("\"PORT\" value=\"" + launch.get("port") + "\"");
        started.pressCtrlC();
    }

    private JsonObject firstOf(String file, String list) throws IOException {
        return JsonParser.parseString(Files.readString(sample.directory().resolve(".vscode/" + file)))
                .getAsJsonObject()
                .getAsJsonArray(list)
                .get(0)
                .getAsJsonObject();
    }

    @Test
    void helpDescribesTheParameters() {
        sample.mvn("spark:help", "-Ddetail", "-Dgoal=debug")
                .succeeds()
                .says("debugPort", "sshHost", "User property: spark.master");
    }

    @Test
    void statusNeedsAClusterAndAJob() {
        sample.mvn("spark:status").fails().says("keeps no jobs");
        sample.mvn("spark:kill", "-Dspark.master=spark://127.0.0.1:1", "-Dspark.home=project")
                .fails()
                .says("has submitted no job to spark://127.0.0.1:1")
                .neverSays("maven-compiler-plugin");
    }

    /** The manual shows parts of this POM. */
    @ParameterizedTest
    @CsvSource({
        "local-cluster, local-cluster[2, -V",
        "standalone, spark://spark.example.com:7077, -Dspark.home=project",
        "yarn, --master yarn --deploy-mode cluster, -Dspark.home=project",
        "kubernetes, k8s://, -Dspark.home=project"
    })
    void theExamplesProfilesAreValid(String profile, String master, String option) {
        sample.example()
                .mvn("spark:submit", "-Dspark.dryRun", "-P" + profile, option)
                .succeeds()
                .says(master)
                .neverSays("[WARNING]");
    }
}
