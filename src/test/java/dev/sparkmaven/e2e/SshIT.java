package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.runtime.Storage;
import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.EdgeNode;
import dev.sparkmaven.testing.Link;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Spawned;
import dev.sparkmaven.testing.StandaloneCluster;
import dev.sparkmaven.testing.Tools;
import dev.sparkmaven.testing.Web;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The system's sshd with its default settings. */
@Tag("clusters")
class SshIT {

    private static final long FAST = 10_000_000_000L;

    private static EdgeNode edge;

    @RegisterExtension
    final Sample sample = new Sample();

    @BeforeAll
    static void start() throws IOException {
        edge = new EdgeNode();
    }

    @AfterAll
    static void stop() {
        edge.close();
    }

    @BeforeEach
    void useTheEdge() {
        edge.use(sample);
    }

    @AfterEach
    void nothingIsLeft() throws IOException {
        edge.awaitNoProcess();
        assertThat(Storage.children(edge.home().resolve(".cache/spark-maven-plugin/runs")))
                .isEmpty();
    }

    private static String over(Link link) {
        return "-Dspark.sshHost=edge:" + link.port();
    }

    @Test
    void theLoginShellsSparkRunsTheJobWithItsDefaultsAndOnlyChangesGoUpAgain() throws IOException {
        sample.ownCopy("remote")
                .dependency("org.apache.commons:commons-exec:1.6.0", "compile")
                .list("arguments", Sample.AWKWARD_ARGUMENTS)
                .list("driverJavaOptions", List.of("-Dmine=a b"))
                .configuration("<environment><REGION>it's" + " $HOME</REGION></environment><conf>"
                        + "<spark.test.password>hunter2-remote</spark.test.password></conf>");
        String ask =
                "-Dspark.test.ask=conf:spark.test.site,property:site,property:mine,env:REGION,conf:spark.test.password,property:user.name";

        Build first = sample.submit("Report", ask)
                .succeeds()
                .gotArguments(Sample.AWKWARD_ARGUMENTS)
                .says("Spark 4.1.2", "Uploading ")
                .neverSays("Welcome");
        assertThat(first.facts())
                .containsEntry("driver property:user.name", edge.user())
                .containsEntry("driver conf:spark.test.site", "edge")
                .containsEntry("driver property:site", "edge")
                .containsEntry("driver property:mine", "a b")
                .containsEntry("driver env:REGION", "it's $HOME")
                .containsEntry("driver conf:spark.test.password", "hunter2-remote");
        Path store = edge.home().resolve(".cache/spark-maven-plugin");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(store)))
                .isEqualTo("rwx------");

        Path unused = Files.createDirectory(store.resolve("files/unused"));
        Files.setLastModifiedTime(unused, FileTime.from(Instant.now().minus(Duration.ofDays(40))));
        sample.write("src/main/resources/edit.txt", "an edit");
        sample.submit("Fail", "-Dspark.args=exit").fails().says("Uploading 1 file (", "exit code 3");
        assertThat(unused).doesNotExist();
    }

    @Test
    void anEncryptedPasswordAndAPassphraseComeFromTheSettings() {
        Path security = sample.write(
                "target/security.xml",
                "<settingsSecurity><master>" + encrypted("--encrypt-master-password", "master")
                        + "</master></settingsSecurity>");
        String securityOption = "-Dsettings.security=" + security;
        String password = encrypted("--encrypt-password", EdgeNode.PASSWORD, securityOption);
        Path settings = sample.write(
                "target/settings.xml", """
                <settings><servers>
                  <server><id>password</id><username>%1$s</username><password>%2$s</password></server>
                  <server><id>key</id><username>%1$s</username><privateKey>%3$s</privateKey><passphrase>%4$s</passphrase></server>
                </servers></settings>""".formatted(edge.user(), password, edge.file("locked"), EdgeNode.PASSPHRASE));

        for (String server : List.of("password", "key")) {
            Build build = sample.submit(
                    "Wait",
                    "-s",
                    settings.toString(),
                    securityOption,
                    "-Dspark.sshHost=no-alias",
                    "-Dspark.sshServerId=" + server);
            String ui = build.await("Spark UI: (http://127.0.0.1:\\d+)").group(1);
            build.await("waiting after");
            assertThat(Web.get(ui + "/api/v1/applications")).contains("\"jobs\"");
            assertThat(build.commandLines())
                    .noneMatch(line -> line.contains(EdgeNode.PASSWORD) || line.contains(EdgeNode.PASSPHRASE));
            build.pressCtrlC().endsAs("KILLED").neverSays(EdgeNode.PASSWORD, EdgeNode.PASSPHRASE);
        }
        assertThat(edge.log()).containsOnlyOnce("Accepted password");
    }

    private String encrypted(String... arguments) {
        return sample.mvn(arguments).succeeds().await("\\{.+}").group();
    }

    @Test
    void aJumpHostOfTheUsersConfigurationIsUsed() {
        sample.submit("Sum", "-Dspark.sshHost=behind-jump").succeeds().says("sum=25");
    }

    @Test
    void theManualsProfilePassesAndTheDoctorFindsTheWayBack() {
        sample.example()
                .mvn("-Pstaging", "spark:submit", "-Dspark.dryRun", "-Dspark.sshHost=edge")
                .succeeds()
                .says("--master yarn --deploy-mode cluster", edge.home() + "/.cache/");

        sample.variable("EDGE_KEY", edge.file("locked"))
                .variable("EDGE_PASSPHRASE", EdgeNode.PASSPHRASE)
                .mvn(
                        "spark:doctor",
                        "-s",
                        "settings.xml",
                        "-Dspark.sshServerId=edge",
                        "-Dspark.sshHost=" + edge.user() + "@no-alias",
                        "-Dspark.debugPort=0")
                .succeeds()
                .says("Java 17 on " + edge.user(), "[ ok ] Route back");
    }

    @Test
    void aRefusalShowsItsReasonAndNothingPrompts() {
        Path wrongKey = sample.write("target/wrong_hosts", "edge " + Spawned.run("cat", edge.file("key.pub")));

        sample.submit("Sum", "-Dspark.sshOptions=UserKnownHostsFile=/dev/null")
                .fails()
                .says("The host's key is unknown");
        sample.submit("Sum", "-Dspark.sshOptions=UserKnownHostsFile=" + wrongKey)
                .fails()
                .says("The host's key has changed");
        sample.submit("Sum", "-Dspark.sshHost=" + edge.user() + "@no-alias")
                .fails()
                .says("Permission denied", "<sshServerId>");
    }

    @Test
    void anUploadThatIsCutStoresNothingAndStartsNothing() throws IOException {
        byte[] noise = new byte[20 << 20];
        new Random(1).nextBytes(noise);
        Path large = Files.write(Tools.scratch("upload").resolve("large.bin"), noise);

        try (Link link = new Link(edge.port(), 20_000_000)) {
            Build build = sample.submit("Sum", over(link), "-Dspark.files=" + large);
            Spawned.until("the upload", () -> link.bytesSent() > 2 << 20);
            link.cut();
            build.fails().says("The upload broke off").neverSays("started hello");
        }
        edge.awaitNoProcess();
        try (Stream<Path> stored = Files.walk(edge.home().resolve(".cache"))) {
            assertThat(stored.map(path -> path.getFileName().toString()))
                    .noneMatch(name -> name.equals("large.bin") || name.startsWith("part."));
        }
    }

    @Test
    void aConnectionThatIsCutIsNoSuccessAndEndsTheDriver() throws IOException {
        try (Link link = new Link(edge.port(), FAST)) {
            Build build = sample.submit("Wait", over(link), "-Dspark.test.password=hunter2-cut");
            build.await("waiting after");
            link.close();
            build.fails().endsAs("UNKNOWN").says("was lost");
        }
    }

    @Test
    void aLaptopThatVanishesEndsTheDriverAndItsTunnels() throws IOException {
        try (Link link = new Link(edge.port(), FAST)) {
            Build build = sample.submit("Wait", over(link));
            build.await("Spark UI");
            build.await("waiting after");
            link.freeze();
            assertThat(edge.processes()).isNotEmpty();
            edge.awaitNoProcess();
            build.fails().endsAs("UNKNOWN");
        }
    }

    @Test
    void aClusterJobSurvivesALostConnectionAndDiesOfCtrlC() throws IOException {
        try (StandaloneCluster cluster = new StandaloneCluster("4.1.4");
                Link link = new Link(edge.port(), FAST)) {
            cluster.use(sample, "cluster");
            Build cut = sample.submit("Wait", over(link));
            cut.await("waiting after");
            link.cut();
            String id = cut.fails()
                    .endsAs("UNKNOWN")
                    .says("was lost", "spark:status")
                    .result("id");

            sample.mvn("spark:status", over(link)).succeeds().says(id + " is RUNNING");
            sample.mvn("spark:kill", over(link)).succeeds();
            assertThat(cluster.stateOf(id)).isEqualTo("KILLED");

            Build interrupted = sample.submit("Wait");
            interrupted.await("is RUNNING");
            assertThat(cluster.stateOf(interrupted.pressCtrlC().endsAs("KILLED").result("id")))
                    .isEqualTo("KILLED");
        }
    }
}
