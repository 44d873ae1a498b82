package dev.sparkmaven.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.Sample;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the POM and the command line become a spark-submit command, and what is refused on the way. */
class ConfigurationIT {

    @RegisterExtension
    final Sample sample = new Sample();

    private Build dryRun(String... arguments) {
        return sample.submit(
                "Sum",
                Stream.concat(Stream.of("-Dspark.dryRun"), Stream.of(arguments)).toArray(String[]::new));
    }

    private static String profile(String properties, String configuration) {
        return "<profile><id>prod</id><properties>" + properties
                + "</properties><build><plugins><plugin><groupId>dev.sparkmaven</groupId>"
                + "<artifactId>spark-maven-plugin</artifactId><configuration>"
                + configuration + "</configuration></plugin></plugins></build></profile>";
    }

    @Test
    void theCommandLineBeatsAProfileWhichBeatsAnElementWhichBeatsAProperty() {
        sample.write("job.properties", "spark.a=file\nspark.e=file\n");
        sample.add("properties", "<spark.name>property</spark.name><spark.executorCores>3</spark.executorCores>")
                .configuration("""
                        <name>element</name><master>${env.NOT_SET}</master><driverMemory>1g</driverMemory><executorMemory>1g</executorMemory><queue>main</queue>
                        <propertiesFile>job.properties</propertiesFile><arguments><argument>main</argument></arguments>
                        <conf><spark.a>main</spark.a><spark.b>main</spark.b><spark.c>main</spark.c></conf>""")
                .add(
                        "profiles",
                        profile(
                                "<spark.driverMemory>2G</spark.driverMemory><spark.master>local[3]</spark.master>",
                                "<queue>prod</queue><conf><spark.b>prod</spark.b><spark.c>prod</spark.c>"
                                        + "<spark.executor.memory>3g</spark.executor.memory></conf>"));

        dryRun("-Pprod", "-Dspark.c=line", "-Dspark.yarn.queue=line", "-Dspark.args=a 'b c'", "-Dspark.version=4.1.4")
                .succeeds()
                .says(
                        "Profile: prod",
                        "--master 'local[3]'",
                        "--name element --driver-memory 2g --queue line",
                        "spark.executor.cores=3",
                        "spark.executor.memory=3g",
                        "--conf spark.a=main --conf spark.b=prod --conf spark.c=line --conf spark.e=file",
                        "jobs.jar a 'b c'")
                .neverSays("spark.version");
    }

    @Test
    void anExecutionIsRunByItsIdAndAProfileStillBeatsIt() {
        sample.configuration("<name>plain</name>")
                .add(
                        "executions",
                        "<executions><execution><id>nightly</id><configuration><name>nightly</name>"
                                + "<driverMemory>1g</driverMemory><conf><spark.a>nightly</spark.a></conf></configuration>"
                                + "</execution></executions>")
                .add("profiles", profile("", "<driverMemory>8g</driverMemory><conf><spark.a>prod</spark.a></conf>"));

        sample.start("submit@nightly", "Sum", "-Dspark.dryRun", "-Pprod")
                .succeeds()
                .says("--name nightly --driver-memory 8g", "spark.a=prod");
        sample.start("submit@nigthly", "Sum")
                .fails()
                .says("no <execution> with the id 'nigthly'. Did you mean nightly?");
    }

    @Test
    void aParentsProfileBeatsTheModulesMainBuild() {
        sample.ownCopy("child")
                .add("properties", "<spark.master>local[2]</spark.master><size>3g</size><word>pa$$word</word>")
                .configuration("<driverMemory>1g</driverMemory><conf><spark.a>main</spark.a></conf>")
                .savedAs(
                        UTF_8,
                        pom -> pom.replace(
                                "</modelVersion>",
                                "</modelVersion><parent><groupId>example</groupId>"
                                        + "<artifactId>parent</artifactId><version>1</version></parent>"));
        sample.write(
                "../pom.xml",
                "<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId>"
                        + "<artifactId>parent</artifactId><version>1</version><packaging>pom</packaging><profiles>"
                        + profile(
                                "<spark.master>local[7]</spark.master>",
                                "<driverMemory>${size}</driverMemory><conf><spark.a/><spark.b>${word}</spark.b>"
                                        + "<spark.c>${project.version}</spark.c></conf>")
                        + "</profiles></project>");

        dryRun("-Pprod", "-Dspark.d.e=")
                .succeeds()
                .says(
                        "--master 'local[7]'",
                        "--driver-memory 3g",
                        "'spark.b=pa$$word' --conf spark.c=1 --conf spark.d.e= ")
                .neverSays("spark.a=");
    }

    @Test
    void aProfileMayAppendToAList() {
        sample.list("arguments", List.of("main"))
                .add(
                        "profiles",
                        profile("", "<arguments combine.children=\"append\"><argument>prod</argument></arguments>"));

        dryRun("-Pprod").succeeds().says("jobs.jar main prod");
    }

    @Test
    void anEmptyArgumentKeepsItsPlace() {
        sample.add("properties", "<blank/>")
                .configuration("<arguments><argument>a</argument><argument/><argument>${blank}</argument>"
                        + "<argument>$${kept}</argument></arguments>");

        dryRun().succeeds().says("jobs.jar a '' '' '${kept}'");
    }

    @Test
    void aClusterGetsLibrariesAndConnectorsButNeitherSparkNorProvidedOnes() {
        sample.ownCopy("shipping")
                .dependency("org.apache.spark:spark-core_2.13:4.1.4", "compile")
                .dependency("org.apache.spark:spark-avro_2.13:4.1.4", "provided")
                .dependency("org.apache.commons:commons-exec:1.6.0", "compile")
                .dependency("org.apache.commons:commons-lang3:3.12.0", "compile")
                .dependency("org.opentest4j:opentest4j:1.3.0", "provided");

        String jars = dryRun("-Dspark.master=spark://127.0.0.1:1", "-Dspark.home=project")
                .succeeds()
                .await("--jars (\\S+)")
                .group(1);

        assertThat(jars.split(","))
                .extracting(path -> Path.of(path).getFileName().toString())
                .containsExactlyInAnyOrder("spark-avro_2.13-4.1.4.jar", "commons-exec-1.6.0.jar");
    }

    @Test
    void aDryRunMasksAPasswordInEveryForm() {
        sample.list(
                        "arguments",
                        List.of(
                                "--db.password=pw1",
                                "--db.password",
                                "pw2",
                                "--db.password='pw 3'",
                                "jdbc:postgresql://db/x?user=app&password=pw4",
                                "mysql://app:pw5@db/x"))
                .list("driverJavaOptions", List.of("-Ddb.password=pw6"))
                .configuration("<environment><API_TOKEN>pw7</API_TOKEN></environment>");

        assertThat(dryRun("-Dspark.my.apikey=pw8")
                        .succeeds()
                        .says("user=app&password=*****", "spark.my.apikey=*****")
                        .output())
                .doesNotContainPattern("\\bpw ?\\d\\b");
    }

    @Test
    void sparksDefaultsAreKeptButNeverSendABareRunToACluster() {
        Path defaults = sample.write(
                "site-conf/spark-defaults.conf",
                "spark.master yarn\nspark.submit.deployMode cluster\nspark.driver.extraJavaOptions -Dsite=1\n");
        sample.variable("SPARK_CONF_DIR", defaults.getParent().toString())
                .list("driverJavaOptions", List.of("-Dmine=2"));

        sample.start("debug-driver", "Sum", "-Dspark.dryRun", "-Dspark.network.timeout=7m")
                .succeeds()
                .says(
                        "--master 'local[*]' --deploy-mode client",
                        "-Dsite=1 -Dmine=2 -agentlib:jdwp=",
                        "spark.network.timeout=7m",
                        "spark.sql.broadcastTimeout=86400");
        dryRun().succeeds().neverSays("jdwp", "broadcastTimeout");
    }

    @Test
    void filesAsWindowsSavesThemGiveTheSameCommand() {
        sample.write("my settings.properties", "\uFEFFspark.first = caf\u00e9 \r\nspark.wrapped=a,\\\r\n   b\r\n");
        sample.configuration("""
                        <propertiesFile>my settings.properties</propertiesFile>
                        <master>
                          LOCAL-CLUSTER[2, 1,
                            1024]
                        </master>
                        <driverMemory>4G</driverMemory><deployMode>Client</deployMode><name>\u00e9t\u00e9</name>
                        <conf><spark.list>a,
                          b</spark.list></conf>""")
                .savedAs(
                        Charset.forName("windows-1252"),
                        pom -> pom.replace("encoding=\"UTF-8\"", "encoding=\"windows-1252\"")
                                .replace("\n", "\r\n"))
                .variable("LC_ALL", "C.UTF-8");

        dryRun().succeeds()
                .says(
                        "--master 'local-cluster[2,1,1024]' --deploy-mode client --name '\u00e9t\u00e9'"
                                + " --driver-memory 4g",
                        "'spark.first=caf\u00e9' --conf spark.list=a,b --conf spark.wrapped=a,b");
    }

    @Test
    void mistakesThatMavenPassesOverDrawAWarning() {
        sample.write("log4j.properties", "log4j.rootLogger=WARN");
        sample.add("properties", "<spark.sql.shuffle.partitions>8</spark.sql.shuffle.partitions>");

        dryRun("-Dspark.files=log4j.properties")
                .succeeds()
                .says("spark.sql.shuffle.partitions has no effect", "<conf>", "This Spark ignores ")
                .neverSays("spark.version has no effect");
    }

    @Test
    void skipRunsNothing() {
        sample.list("arguments", List.of("${env.NOT_SET}"))
                .mvn("spark:submit", "-Dspark.skip")
                .succeeds()
                .says("Skipped")
                .neverSays("Runtime:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -Dspark.dryrun           |                                        | Did you mean spark.dryRun?
            -Dspark.class=jobs.Sum   |                                        | Did you mean spark.mainClass?
            -Pprd                    |                                        | -Pprd names no profile
            -Dspark.mainClass=Sum    |                                        | Did you mean jobs.Sum?
            -Dspark.mainClass=       |                                        | several main classes
            -Dspark.home=no-spark    |                                        | There is no bin/spark-submit in
            -Dspark.wait=false       |                                        | works only for spark:submit with <deployMode> cluster
            -Dspark.master=locl      |                                        | -Dspark.master: 'locl' is no master
            -V                       | <executorMemroy>1g</executorMemroy>    | Did you mean <executorMemory>?
            -V                       | <driverMemory>1.5g</driverMemory>      | <driverMemory>: '1.5g' is no memory size
            -V                       | <master>${env.NO_MASTER}</master>      | <master> has ${env.NO_MASTER}, which has no value
            -V                       | <files><file>absent.csv</file></files> | <files>: There is no file
            """)
    void badInputGetsOneClearErrorBeforeAnythingStarts(String option, String configuration, String message) {
        sample.configuration(Objects.toString(configuration, ""))
                .submit("Sum", option)
                .fails()
                .says(message)
                .neverSays("started hello", "Exception:");
    }

    @Test
    void aProjectWithoutSparkIsToldHowToGetOne() {
        sample.ownCopy("no-spark")
                .savedAs(UTF_8, pom -> pom.replaceFirst("(?s)<dependencies>.*</dependencies>", ""))
                .submit("Sum", "-Dmaven.main.skip")
                .fails()
                .says("There is no Spark to run the job");
    }

    @Test
    void aLibraryForAnotherScalaIsNamed() {
        sample.ownCopy("scala")
                .dependency("org.scala-lang.modules:scala-xml_2.12:2.1.0", "compile")
                .submit("Sum")
                .fails()
                .says("scala-xml_2.12:2.1.0 is built for Scala 2.12", "has Scala 2.13");
    }
}
