package dev.sparkmaven.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Which jar is the job when other plugins, or other builds, make one. */
class PackagingIT {

    private static final String SHADE = "<plugin><artifactId>maven-shade-plugin</artifactId><version>3.6.2</version>"
            + "<executions><execution><goals><goal>shade</goal></goals><configuration>%s"
            + "<createDependencyReducedPom>false</createDependencyReducedPom></configuration></execution></executions>"
            + "</plugin>";
    private static final String RELOCATION =
            "<relocations><relocation><pattern>org.opentest4j</pattern></relocation></relocations>";

    @RegisterExtension
    final Sample sample = new Sample();

    /** The shade plugin comes after this one in the POM. */
    private Build dryRunBoundTo(String phase, String shading) {
        return sample.ownCopy("shaded")
                .dependency("org.opentest4j:opentest4j:1.3.0", "compile")
                .add(
                        "executions",
                        "<executions><execution><phase>" + phase
                                + "</phase><goals><goal>submit</goal></goals></execution></executions>")
                .add("plugins", SHADE.formatted(shading))
                .mvn(phase, "-Dspark.mainClass=jobs.Sum", "-Dspark.dryRun");
    }

    @Test
    void aShadedJarShipsAloneOnceItIsMade() {
        dryRunBoundTo("integration-test", "").succeeds().says("jobs.Sum in jobs-1.jar\n");
    }

    @Test
    void beforeThatTheClassesGoWithTheirLibraries() {
        dryRunBoundTo("package", "").succeeds().says("jobs.Sum in jobs.jar, with 1 library");
    }

    @Test
    void classesThatAreYetToBeRelocatedAreRefused() {
        dryRunBoundTo("package", RELOCATION).fails().says("the shade plugin has not run yet");
    }

    @Test
    void aProjectThatRelocatesIsPackagedWithoutItsTests() {
        sample.ownCopy("shaded")
                .add("plugins", SHADE.formatted(RELOCATION))
                .write("src/test/java/Broken.java", "no Java");

        sample.submit("Sum", "-Dspark.dryRun")
                .succeeds()
                .says("jobs.Sum in jobs-1.jar")
                .neverSays("surefire");
    }

    @Test
    void aDependencyOfTheScopeRuntimeShipsAndOneForTestsDoesNot() {
        sample.ownCopy("scopes")
                .dependency("org.opentest4j:opentest4j:1.3.0", "runtime")
                .dependency("org.apache.commons:commons-exec:1.6.0", "test")
                .submit("Sum", "-Dspark.dryRun")
                .succeeds()
                .says("opentest4j-1.3.0.jar")
                .neverSays("commons-exec");
    }

    @Test
    void aModuleWithoutCodeRunsTheJarThatItNames() {
        sample.ownCopy("launcher")
                .add("properties", "<spark.application>hdfs:///jobs/ready.jar</spark.application>")
                .savedAs(
                        UTF_8,
                        pom -> pom.replace(
                                "</modelVersion>",
                                "</modelVersion><packaging>pom</packaging><modules><module>other</module></modules>"))
                .write(
                        "other/pom.xml",
                        "<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId>"
                                + "<artifactId>other</artifactId><version>1</version></project>");

        sample.mvn(
                        "dev.sparkmaven:spark-maven-plugin:" + Sample.PLUGIN_VERSION + ":submit",
                        "-Dspark.mainClass=a.Ready",
                        "-Dspark.dryRun")
                .succeeds()
                .says("a.Ready in ready.jar");
    }
}
