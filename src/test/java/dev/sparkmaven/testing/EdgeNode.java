package dev.sparkmaven.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The system's sshd with its default configuration, and a new user whose login shell finds a Spark. Needs root. */
public final class EdgeNode implements AutoCloseable {

    public static final String PASSWORD = "p@ss 'w0rd\" $x";
    public static final String PASSPHRASE = "open sesame 42";

    private final String user = "smp" + UUID.randomUUID().toString().substring(0, 8);
    private final Path home = Path.of("/var/tmp", user);
    private final Path client = Tools.scratch("ssh");
    private final int port = Spawned.freePort();
    private final String address;
    private final Spawned sshd;

    public EdgeNode() throws IOException {
        this("127.0.0.1", List.of(), "");
    }

    /**
     * Starts it.
     *
     * @param prefix the command through which sshd runs
     * @param profile further lines of the user's profile
     */
    public EdgeNode(String address, List<String> prefix, String profile) throws IOException {
        this.address = address;
        Spawned.run("useradd", "--create-home", "--home-dir", home.toString(), "--shell", "/bin/bash", user);
        Spawned.run("sh", "-c", "printf '%s\\n' \"$0\" | chpasswd", user + ":" + PASSWORD);
        Map.of("host", "", "key", "", "locked", PASSPHRASE)
                .forEach((name, passphrase) ->
                        Spawned.run("ssh-keygen", "-q", "-t", "ed25519", "-N", passphrase, "-f", file(name)));
        Sample.write(
                home.resolve(".ssh/authorized_keys"),
                Files.readString(client.resolve("key.pub")) + Files.readString(client.resolve("locked.pub")));
        Sample.write(
                home.resolve("conf/spark-defaults.conf"),
                "spark.test.site edge\nspark.driver.extraJavaOptions -Dsite=edge\n");
        Sample.write(
                home.resolve(".profile"),
                "echo Welcome to the edge\nexport PATH=" + Tools.spark("4.1") + "/bin:$PATH SPARK_HOME="
                        + Tools.spark("4.1") + " SPARK_CONF_DIR=$HOME/conf SPARK_LOCAL_IP=127.0.0.1 JAVA_HOME="
                        + Tools.jdk(17) + "\n" + profile + "\n");
        Spawned.run("chown", "-R", user, home.toString());
        Files.createDirectories(Path.of("/run/sshd"));
        List<String> command = new ArrayList<>(prefix);
        command.addAll(List.of(
                "/usr/sbin/sshd",
                "-D",
                "-e",
                "-h",
                file("host"),
                "-o",
                "ListenAddress=" + address + ":" + port,
                "-o",
                "PidFile=none"));
        sshd = Spawned.start(command, Map.of(), client);
        sshd.await("Server listening");
        configureClient();
    }

    /** A node that submits to this cluster. Its user gets copies, as it may not be able to read the checkout. */
    public static EdgeNode of(YarnCluster yarn, String sparkDefaults) throws IOException {
        EdgeNode node = new EdgeNode("127.0.0.1", List.of(), "export HADOOP_CONF_DIR=$HOME/conf");
        Path conf = node.home.resolve("conf");
        Files.copy(yarn.hadoopConf().resolve("yarn-site.xml"), conf.resolve("yarn-site.xml"));
        Sample.write(conf.resolve("spark-defaults.conf"), YarnCluster.jarsOnNodes("4.1") + sparkDefaults);
        return node;
    }

    /** ssh takes its configuration from the real home folder, so a wrapper on the PATH names the test's. */
    private void configureClient() throws IOException {
        Sample.write(client.resolve("known_hosts"), "edge " + Files.readString(client.resolve("host.pub")));
        Sample.write(client.resolve("config"), """
                Host edge behind-jump
                  User %s
                  IdentityFile %s
                Host behind-jump
                  ProxyJump edge
                Host *
                  HostName %s
                  Port %d
                  HostKeyAlias edge
                  UserKnownHostsFile %s
                  IgnoreUnknown OnlyOnAMac
                  OnlyOnAMac yes
                  DynamicForward 127.0.0.1:%4$d
                  IdentityAgent none
                  IdentityFile none
                """.formatted(user, file("key"), address, port, file("known_hosts")));
        for (String tool : List.of("ssh", "scp")) {
            Sample.write(
                            client.resolve("bin/" + tool),
                            "#!/bin/sh\nexec /usr/bin/" + tool + " -F " + file("config") + " \"$@\"\n")
                    .toFile()
                    .setExecutable(true);
        }
    }

    /** Makes a project submit through the alias {@code edge}. */
    public Sample use(Sample sample) {
        return sample.variable("PATH", path()).add("properties", "<spark.sshHost>edge</spark.sshHost>");
    }

    /** The PATH on which ssh knows this node. */
    public String path() {
        return client.resolve("bin") + ":" + System.getenv("PATH");
    }

    public String file(String name) {
        return client.resolve(name).toString();
    }

    public String user() {
        return user;
    }

    public Path home() {
        return home;
    }

    public int port() {
        return port;
    }

    public String log() {
        return sshd.output();
    }

    /** The user's processes, the sshd of each connection included. */
    public List<ProcessHandle> processes() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().user().equals(Optional.of(user)) && Spawned.runs(process))
                .toList();
    }

    public void awaitNoProcess() {
        Spawned.until("the end of the user's processes", () -> processes().isEmpty());
    }

    @Override
    public void close() {
        List<ProcessHandle> left = processes();
        sshd.close();
        left.forEach(ProcessHandle::destroyForcibly);
        awaitNoProcess();
        Spawned.run("userdel", "--force", "--remove", user);
    }
}
