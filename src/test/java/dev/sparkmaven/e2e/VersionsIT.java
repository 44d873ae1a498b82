package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import dev.sparkmaven.testing.Sample;
import dev.sparkmaven.testing.Tools;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A submit and a breakpoint on each combination that the manual lists. */
@Tag("versions")
class VersionsIT {

    @RegisterExtension
    final Sample sample = new Sample();

    @ParameterizedTest
    @Tag("extremes")
    @CsvSource({"3.1.3, 8, 3.8.7", "4.3.0, 25, 4.0.0-rc-5"})
    void theOldestAndTheNewestWork(String spark, int jdk, String maven) throws Exception {
        submitsAndStops(spark, jdk, maven);
    }

    @ParameterizedTest
    @CsvSource({"3.5.5, 11, 3.9.16", "3.5.5, 17, 4.0.0-rc-5", "4.3.0, 17, 3.9.16"})
    void thoseBetweenWork(String spark, int jdk, String maven) throws Exception {
        submitsAndStops(spark, jdk, maven);
    }

    @Test
    @Tag("extremes")
    void aToolchainChoosesTheJdk() {
        Path toolchains = sample.spark("3.5.5")
                .ownCopy("toolchain")
                .add(
                        "plugins",
                        "<plugin><artifactId>maven-toolchains-plugin</artifactId><version>3.2.0</version>"
                                + "<executions><execution><goals><goal>toolchain</goal></goals></execution></executions>"
                                + "<configuration><toolchains><jdk><version>11</version></jdk></toolchains></configuration>"
                                + "</plugin>")
                .write(
                        "toolchains.xml",
                        "<toolchains><toolchain><type>jdk</type><provides><version>11</version></provides>"
                                + "<configuration><jdkHome>" + Tools.jdk(11)
                                + "</jdkHome></configuration></toolchain></toolchains>");

        sample.submit("Sum", "-t", toolchains.toString()).succeeds().says(", Java 11", "sum=25");
    }

    private void submitsAndStops(String spark, int jdk, String maven) throws Exception {
        sample.spark(spark)
                .ownCopy("versions")
                .maven(Tools.maven(maven))
                // Maven 4 would ask every repository that some dependency's POM names for its index.
                .variable("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -Daether.remoteRepositoryFilter.prefixes=false")
                .list("arguments", List.of("1"))
                .configuration("<javaHome>" + Tools.jdk(jdk) + "</javaHome>"
                        + (spark.startsWith("3.1") ? "<home>" + Tools.spark(spark) + "</home>" : ""))
                .add(
                        "profiles",
                        "<profile><id>two</id><properties><spark.master>local-cluster[1,1,1024]</spark.master>"
                                + "</properties></profile>");

        sample.submit("GroupBy", "-V", "-T2", "-Dspark.args=10")
                .succeeds()
                .says("Apache Maven " + maven, "Spark " + spark, ", Java " + jdk, "|     0|     18|")
                .neverSays("INFO SparkContext");
        Build build = sample.start("debug", "Sum", "-Ptwo");
        try (JdiSession debugger = JdiSession.attach(JdiClient.JDK, build.debugPort())) {
            debugger.breakAt("jobs.Sum", DebugIT.IN_LAMBDA);
            debugger.start();
            JdiStop stop = debugger.awaitStop();
            assertThat(stop.threadName()).startsWith("[executor 0]");
            assertThat(stop.localText("square")).isEqualTo("9");
        }
        build.succeeds().says("sum=25");
    }
}
