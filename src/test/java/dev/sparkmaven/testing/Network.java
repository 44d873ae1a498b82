package dev.sparkmaven.testing;

import static java.util.stream.Collectors.joining;

import dev.sparkmaven.job.ShellWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Hosts of the test's own, each a network namespace. None forwards packets, so only linked hosts reach each other. */
public final class Network implements AutoCloseable {

    private final String prefix = "smp" + ProcessHandle.current().pid() + "-";
    private final List<String> hosts = new ArrayList<>();
    private int links;

    public Network(String... names) {
        for (String name : names) {
            Spawned.run("ip", "netns", "add", prefix + name);
            hosts.add(name);
            ip(name, "link", "set", "lo", "up");
        }
    }

    /** Returns the two hosts' addresses on the new link. */
    public List<String> link(String one, String other) {
        String device = "link" + ++links;
        ip(one, "link", "add", device, "type", "veth", "peer", "name", device, "netns", prefix + other);
        List<String> addresses = List.of("10.77." + links + ".1", "10.77." + links + ".2");
        for (String host : List.of(one, other)) {
            ip(host, "address", "add", addresses.get(host.equals(one) ? 0 : 1) + "/24", "dev", device);
            ip(host, "link", "set", device, "up");
        }
        return addresses;
    }

    /** The words that run a command on a host. */
    public List<String> on(String host, String... command) {
        return Stream.concat(Stream.of("ip", "netns", "exec", prefix + host), Stream.of(command))
                .toList();
    }

    /** The same, with these folders looking empty. */
    public List<String> onBlindTo(String host, List<Path> folders) {
        String hide = folders.stream()
                .map(folder -> "mount -t tmpfs none " + ShellWords.quote(folder.toString()) + " && ")
                .collect(joining());
        return on(host, "unshare", "--mount", "sh", "-c", hide + "exec \"$@\"", "sh");
    }

    public String routesOf(String host) {
        return ip(host, "route");
    }

    private String ip(String host, String... arguments) {
        return Spawned.run(Stream.concat(Stream.of("ip", "-n", prefix + host), Stream.of(arguments))
                .toArray(String[]::new));
    }

    @Override
    public void close() {
        hosts.forEach(host -> Spawned.run("ip", "netns", "delete", prefix + host));
    }
}
