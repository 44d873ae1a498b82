package dev.sparkmaven.testing;

import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A real standalone master and one worker. */
public final class StandaloneCluster implements AutoCloseable {

    private final Path home;
    private final String version;
    private final String host;
    private final Path directory = Tools.scratch("standalone");
    private final int port = Spawned.freePort();
    private final int restPort = Spawned.freePort();
    private final int uiPort = Spawned.freePort();
    private final Spawned master;
    private final Spawned worker;

    public StandaloneCluster(String version) {
        this(version, "127.0.0.1", List.of());
    }

    /** @param prefix the command through which the daemons run, such as one that enters a namespace */
    public StandaloneCluster(String version, String host, List<String> prefix) {
        this.version = version;
        this.home = Tools.spark(version);
        this.host = host;
        Path settings = Sample.write(
                directory.resolve("master.properties"),
                "spark.master.rest.enabled=true\nspark.master.rest.port=" + restPort + "\nspark.master.rest.host="
                        + host + "\n");
        master = daemon(prefix, "master.Master", "--port", port, "--webui-port", uiPort, "--properties-file", settings);
        worker = daemon(
                prefix,
                "worker.Worker",
                "--webui-port",
                Spawned.freePort(),
                "--work-dir",
                directory.resolve("work"),
                "--cores",
                5,
                "--memory",
                "8g",
                url());
        master.await("I have been elected leader");
        worker.await("Successfully registered with master");
    }

    private Spawned daemon(List<String> prefix, String mainClass, Object... arguments) {
        List<String> command = new ArrayList<>(prefix);
        command.addAll(List.of(
                home.resolve("bin/spark-class").toString(), "org.apache.spark.deploy." + mainClass, "--host", host));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return Spawned.start(
                command,
                Map.of(
                        "SPARK_HOME",
                        home.toString(),
                        "SPARK_LOCAL_IP",
                        host,
                        "SPARK_SCALA_VERSION",
                        version.startsWith("3") ? "2.12" : "2.13",
                        "JAVA_HOME",
                        Tools.jdk(17).toString(),
                        "SPARK_DAEMON_JAVA_OPTS",
                        "-XX:TieredStopAtLevel=1"),
                directory);
    }

    public String url() {
        return "spark://" + host + ":" + port;
    }

    public String restUrl() {
        return "spark://" + host + ":" + restPort;
    }

    /** Points a project at this cluster. */
    public Sample use(Sample sample, String deployMode) {
        return sample.spark(version)
                .variable("SPARK_HOME", home.toString())
                .add(
                        "properties",
                        "<spark.master>" + url() + "</spark.master><spark.deployMode>" + deployMode
                                + "</spark.deployMode><spark.numExecutors>1</spark.numExecutors>");
    }

    /** What the master itself says of a driver. */
    public String stateOf(String driver) {
        return JsonParser.parseString(Web.get("http://" + host + ":" + restPort + "/v1/submissions/status/" + driver))
                .getAsJsonObject()
                .get("driverState")
                .getAsString();
    }

    public int activeDrivers() {
        return JsonParser.parseString(Web.get("http://" + host + ":" + uiPort + "/json/"))
                .getAsJsonObject()
                .getAsJsonArray("activedrivers")
                .size();
    }

    public Spawned master() {
        return master;
    }

    @Override
    public void close() {
        worker.close();
        master.close();
    }
}
