package dev.sparkmaven.report.failure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.report.Event;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** What the end-to-end tests cannot make a job print on this system. */
class DiagnosisTest {

    private static final String WINDOWS_CLEAN_UP = """
            27/01/02 10:00:01 ERROR ShutdownHookManager: Exception while deleting Spark temp dir: C:\\Temp\\spark-1
            java.io.IOException: Failed to delete: C:\\Temp\\spark-1\\job.jar
            \tat org.apache.spark.network.util.JavaUtils.deleteRecursivelyUsingJavaIO(JavaUtils.java:144)
            \tat org.apache.spark.util.ShutdownHookManager$.$anonfun$new$4(ShutdownHookManager.scala:65)
            """;

    private static final JobCode CODE = new JobCode() {
        @Override
        public boolean isUsers(String className) {
            return className.startsWith("com.acme.");
        }

        @Override
        public Optional<Source> source(String className, String fileName, int line) {
            return Optional.empty();
        }

        @Override
        public List<Copy> copiesOf(String className) {
            return List.of();
        }

        @Override
        public String runtime() {
            return "Spark";
        }
    };

    private static String explain(String log) {
        Diagnosis diagnosis = new Diagnosis();
        log.lines().forEach(line -> diagnosis.read(new Event.Output("", true, false, line)));
        return diagnosis.explain("", CODE);
    }

    @Test
    void aCleanUpErrorIsNeverTheCause() {
        String own = "com.acme.Refusal: no\n\tat app//com.acme.Job.main(Job.java:7)\n";

        assertThat(explain("Exception in thread \"main\" " + own + WINDOWS_CLEAN_UP))
                .contains("Cause: com.acme.Refusal: no", "At: com.acme.Job.main(Job.java:7)")
                .doesNotContain("delete");
        assertThat(explain(own + WINDOWS_CLEAN_UP))
                .contains("Last exception: com.acme.Refusal: no")
                .doesNotContain("delete");
    }

    @Test
    void hadoopsMissingHelperIsBlamedOnlyWhenItEndsTheJob() {
        String missing = "java.io.FileNotFoundException: HADOOP_HOME and hadoop.home.dir are unset.\n\tat"
                + " org.apache.hadoop.util.Shell.checkHadoopHome(Shell.java:1)\n";

        assertThat(explain("Exception in thread \"main\" " + missing)).contains("winutils.exe");
        assertThat(explain(missing
                        + "Exception in thread \"main\" com.acme.Refusal\n\tat com.acme.Job.main(Job.java:7)\n"))
                .doesNotContain("Advice");
    }

    @Provide
    Arbitrary<List<String>> fragments() {
        return Arbitraries.of(
                        "Exception in thread \"main\"",
                        " a.B",
                        ": x",
                        "\n",
                        "Caused by: a.C",
                        "\tat com.acme.D.e(D.java:99999999999)",
                        "\tat com.acme.D.e(D.java:1)",
                        "User class threw exception:",
                        "\t... 1 more",
                        "%s $1")
                .list()
                .ofMaxSize(30);
    }

    @Property(seed = "9")
    void anyLogGivesAShortSummary(@ForAll("fragments") List<String> fragments) {
        assertThat(explain(String.join("", fragments)).lines()).hasSizeLessThan(20);
    }
}
