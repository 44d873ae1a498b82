import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.MiniYARNCluster;

/**
 * Runs YARN on loopback until its input ends. Takes the folder for yarn-site.xml and five free ports. An input line
 * with a word and an application's id is answered with that application's state.
 */
public final class MiniYarn {
    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Configuration site = site(List.of(args).subList(1, args.length));
        try (OutputStream file = Files.newOutputStream(Path.of(args[0], "yarn-site.xml"))) {
            site.writeXml(file);
        }
        YarnConfiguration all = new YarnConfiguration();
        all.addResource(site);
        MiniYARNCluster cluster = new MiniYARNCluster("yarn", 1, 1, 1);
        cluster.init(all);
        cluster.start();
        System.out.println(cluster.waitForNodeManagersToConnect(60_000) ? "YARN is ready" : "The node is missing");
        for (Scanner questions = new Scanner(System.in); questions.hasNext(); ) {
            String word = questions.next();
            var application = cluster.getResourceManager()
                    .getRMContext()
                    .getRMApps()
                    .get(ApplicationId.fromString(questions.next()));
            System.out.println(word + " is "
                    + (application == null
                            ? "NOT KNOWN"
                            : application.createApplicationState() + " " + application.getFinalApplicationStatus()));
        }
        Runtime.getRuntime().halt(0);
    }

    private static Configuration site(List<String> ports) {
        Configuration site = new Configuration(false);
        List<String> servers = List.of("", "scheduler.", "resource-tracker.", "admin.", "webapp.");
        for (int i = 0; i < servers.size(); i++) {
            site.set("yarn.resourcemanager." + servers.get(i) + "address", "127.0.0.1:" + ports.get(i));
        }
        """
        fs.defaultFS=file:///
        yarn.minicluster.fixed.ports=true
        yarn.minicluster.use-rpc=true
        yarn.minicluster.control-resource-monitoring=true
        yarn.minicluster.yarn.nodemanager.resource.memory-mb=12288
        yarn.resourcemanager.hostname=127.0.0.1
        yarn.resourcemanager.bind-host=127.0.0.1
        yarn.resourcemanager.nodemanagers.heartbeat-interval-ms=200
        yarn.nodemanager.hostname=127.0.0.1
        yarn.nodemanager.bind-host=127.0.0.1
        yarn.nodemanager.env-whitelist=JAVA_HOME,SPARK_LOCAL_IP,PATH
        yarn.nodemanager.disk-health-checker.enable=false
        yarn.nodemanager.pmem-check-enabled=true
        yarn.nodemanager.resource.memory.enforced=false
        yarn.nodemanager.vmem-check-enabled=false
        yarn.scheduler.capacity.maximum-am-resource-percent=1
        yarn.scheduler.capacity.root.queues=default
        yarn.scheduler.capacity.root.default.capacity=100
        """.lines().map(line -> line.split("=", 2)).forEach(setting -> site.set(setting[0], setting[1]));
        return site;
    }
}
