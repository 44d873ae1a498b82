package dev.sparkmaven.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** A real ResourceManager and NodeManager, from the project {@code src/test/projects/mini-yarn}. */
public final class YarnCluster implements AutoCloseable {

    private final Path directory = Tools.scratch("yarn");
    private final Spawned daemons;

    public YarnCluster() throws IOException {
        Path project = Path.of("src/test/projects/mini-yarn").toAbsolutePath();
        Path classPath = directory.resolve("class-path");
        Tools.mvn("-f", project.toString(), "dependency:build-classpath", "-Dmdep.outputFile=" + classPath);
        List<String> command = new ArrayList<>(List.of(
                Tools.jdk(17).resolve("bin/java").toString(),
                "-Xmx768m",
                "-XX:TieredStopAtLevel=1",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "-Dlog4j.configuration=" + project.resolve("log4j.properties").toUri(),
                "-cp",
                Files.readString(classPath),
                project.resolve("MiniYarn.java").toString(),
                Files.createDirectory(hadoopConf()).toString()));
        IntStream.range(0, 5).forEach(each -> command.add(String.valueOf(Spawned.freePort())));
        daemons = Spawned.start(
                command, Map.of("JAVA_HOME", Tools.jdk(17).toString(), "SPARK_LOCAL_IP", "127.0.0.1"), directory);
        daemons.await("YARN is ready");
    }

    public Path hadoopConf() {
        return directory.resolve("hadoop-conf");
    }

    /** The line of spark-defaults.conf that spares a job the upload of Spark. */
    static String jarsOnNodes(String version) {
        return "spark.yarn.jars local:" + Tools.spark(version) + "/jars/*\n";
    }

    /** The variables of a machine that submits to this cluster. Its site logs only warnings. */
    public Map<String, String> environment(String version) {
        Path conf = directory.resolve("conf-" + version);
        Sample.write(
                conf.resolve("spark-defaults.conf"),
                jarsOnNodes(version) + "spark.yarn.stagingDir "
                        + directory.resolve("staging").toUri() + "\n");
        Sample.write(conf.resolve("log4j2.properties"), """
                rootLogger.level=warn
                rootLogger.appenderRef.console.ref=console
                appender.console.type=Console
                appender.console.name=console
                appender.console.target=SYSTEM_ERR
                appender.console.layout.type=PatternLayout
                appender.console.layout.pattern=%d{yy/MM/dd HH:mm:ss} %p %c{1}: %m%n%ex
                """);
        return Map.of(
                "SPARK_HOME",
                Tools.spark(version).toString(),
                "SPARK_CONF_DIR",
                conf.toString(),
                "HADOOP_CONF_DIR",
                hadoopConf().toString());
    }

    /** Points a project at this cluster. */
    public Sample use(Sample sample, String version, String deployMode) {
        return sample.spark(version)
                .variables(environment(version))
                .add(
                        "properties",
                        "<spark.master>yarn</spark.master><spark.deployMode>" + deployMode
                                + "</spark.deployMode><spark.numExecutors>1</spark.numExecutors>");
    }

    /** What the ResourceManager itself says of an application: its state and its final status. */
    public String stateOf(String application) {
        String question = UUID.randomUUID().toString();
        daemons.send(question + " " + application);
        return daemons.await(question + " is (\\w+ \\w+)\\n").group(1);
    }

    @Override
    public void close() {
        daemons.close();
        Sample.write(directory.resolve("daemons.log"), daemons.output());
    }
}
