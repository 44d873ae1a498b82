package dev.sparkmaven.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.StandaloneCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** {@code spark:watch}, with real saves. */
class WatchIT {

    private static final String JOB = "src/main/java/jobs/Watched.java";
    private static final String SOURCE = """
            package jobs;
            import org.apache.spark.sql.SparkSession;
            public class Watched {
                static int runs;
                public static void main(String[] args) throws Exception {
                    boolean fresh = SparkSession.getDefaultSession().isEmpty() && System.getProperty("left") == null;
                    System.setProperty("left", "over");
                    SparkSession spark = SparkSession.builder().getOrCreate();
                    java.util.List<String> keys = new java.util.ArrayList<>();
                    for (scala.Tuple2<String, String> setting : spark.sparkContext().getConf().getAll()) keys.add(setting._1());
                    java.util.Collections.sort(keys);
                    System.out.println("state: " + ++runs + fresh + keys + spark.conf().get("spark.sql.shuffle.partitions") + spark.catalog().listTables().count()
                            + spark.range(4).toJavaRDD().map(n -> n * 2).collect() + org.slf4j.LoggerFactory.getLogger("mine").isInfoEnabled());
                    System.out.println("resource " + (Watched.class.getResource("/note.txt") != null));
                    BODY
                }
            }
            """;

    @RegisterExtension
    final Sample sample = new Sample();

    private void save(String body) {
        sample.write(JOB, SOURCE.replace("BODY", body));
    }

    @Test
    void eachSaveRunsTheJobAsAColdRunWouldAndNoFailureEndsTheWatch() throws IOException {
        sample.ownCopy("watched");
        Path note = sample.write("src/main/resources/note.txt", "a note");
        save("System.out.println(\"first\");");
        Build watch = sample.start("watch", "Watched");
        String cold = watch.await("^state: .*").group();
        watch.await("A warm JVM is ready");

        save("System.out.println(\"second \" +"
                + " java.util.Arrays.toString(Thread.currentThread().getStackTrace()).contains(\"WarmDriver\"));");
        watch.await("^second true");
        assertThat(watch.await("^state: .*", 2).group()).isEqualTo(cold).startsWith("state: 1true[");

        save("no Java");
        watch.await("The build has failed");
        save("throw new IllegalStateException(\"third\");");
        watch.await("Cause: java.lang.IllegalStateException: third");

        save("System.out.println(\"fourth\"); Thread.sleep(Long.MAX_VALUE);");
        watch.await("^fourth");
        Files.delete(note);
        watch.await("The job is restarted");
        watch.await("^resource false");

        watch.pressCtrlC();
    }

    @Test
    void aSaveInASiblingModuleRunsTheJobAgain() throws IOException {
        // Maven 3.8's default compiler plugin does not notice by itself that a sibling has changed.
        sample.ownCopy("app")
                .dependency("example:library:1", "compile")
                .add(
                        "properties",
                        "<maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target>")
                .savedAs(UTF_8, pom -> pom.replace("3.16.0", "3.1"));
        Path root = sample.directory().getParent();
        String coordinates =
                "<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><version>1</version>";
        String plugins = Files.readString(Path.of("src/test/projects/jobs/pom.xml"))
                .replaceFirst("(?s).*(<plugins>.*?3.5.0</version>\\s*</plugin>).*", "$1</plugins>");
        Sample.write(
                root.resolve("pom.xml"),
                coordinates + "<artifactId>all</artifactId><packaging>pom</packaging><modules>"
                        + "<module>library</module><module>app</module></modules></project>");
        Sample.write(
                root.resolve("library/pom.xml"),
                coordinates
                        + "<artifactId>library</artifactId><properties>"
                        + "<maven.compiler.release>8</maven.compiler.release></properties><build>"
                        + plugins + "</build></project>");
        Path word = root.resolve("library/src/main/java/library/Word.java");
        Sample.write(word, "package library; public class Word { public static final String IS = \"old\"; }");
        sample.write(
                JOB,
                "package jobs; public class Watched { public static void main(String[] args) {"
                        + " System.out.println(\"word \" + library.Word.IS); } }");

        Build watch = sample.mvn(
                "-f",
                "..",
                "-T2",
                "dev.sparkmaven:spark-maven-plugin:" + Sample.PLUGIN_VERSION + ":watch",
                "-Dspark.mainClass=jobs.Watched");
        watch.await("^word old");
        Sample.write(word, Files.readString(word).replace("old", "new"));

        watch.await("^word new");
        Sample.write(root.resolve("library/pom.xml"), Files.readString(root.resolve("library/pom.xml")) + "\n");
        watch.await("pom.xml has changed");
        watch.pressCtrlC().says("Watching has ended").neverSays("BUILD FAILURE");
    }

    /** The program script gives the shell a real terminal. */
    @Test
    @Tag("clusters")
    void goesOnInAShellsBackgroundAndTakesEnterInItsForeground() {
        sample.ownCopy("background").write("shell.sh", "set -m; \"$@\" & until [ -e go ]; do sleep 0.1; done; fg");
        String onTerminal = "exec script -qefc \"bash shell.sh $(printf '%q ' \"$@\")\" /dev/null";
        Build watch = sample.through(List.of("bash", "-c", onTerminal, "bash")).start("watch", "Sum");
        watch.await("The job succeeded");

        sample.write("go", "");
        watch.send("");

        watch.await("The job succeeded", 2);
    }

    @Test
    @Tag("clusters")
    void withAClusterASaveOnlyCompilesAndEnterSubmits() {
        try (StandaloneCluster cluster = new StandaloneCluster("4.1.4")) {
            Build watch = cluster.use(sample, "cluster").ownCopy("watched").start("watch", "Wait");
            watch.await("Press Enter to submit");
            sample.write("src/main/resources/note.txt", "saved");
            watch.await("Press Enter to submit", 2);
            watch.neverSays("Job id");

            watch.send("");
            String id = watch.await("Job id: (\\S+)").group(1);
            watch.await("is RUNNING");
            sample.write("src/main/resources/note.txt", "saved again");
            watch.await("still running, and is left alone");
            assertThat(cluster.stateOf(id)).isEqualTo("RUNNING");

            watch.pressCtrlC();
            assertThat(cluster.stateOf(id)).isEqualTo("KILLED");
        }
    }
}
