package dev.sparkmaven.run;

import dev.sparkmaven.cluster.ProbedJobs;
import dev.sparkmaven.companion.Forwarder;
import dev.sparkmaven.companion.Interfaces;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.report.Events;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How JVMs on the cluster reach the submitting host, and from there a port of this machine. */
final class Callbacks {

    static final String LOOPBACK = "127.0.0.1";

    private final Site site;
    private final Errands errands;
    private final Events events;
    private final Cleanup cleanup;
    private ProbedJobs.@Nullable Route route;

    Callbacks(Site site, Errands errands, Events events, Cleanup cleanup) {
        this.site = site;
        this.errands = errands;
        this.events = events;
        this.cleanup = cleanup;
    }

    ProbedJobs.Route route() throws IOException, InterruptedException {
        if (route == null) {
            route = errands.probe().route();
        }
        return route;
    }

    /** The submitting host's address, as the cluster dials it. */
    String host() throws IOException, InterruptedException {
        return site.target().callbackHost() != null ? site.target().callbackHost() : route().address();
    }

    /** The interface of this machine on which calls to that address arrive. */
    InetAddress arrivalInterface(String host) throws IOException {
        try {
            return Interfaces.serving(site.target().isRemote() ? LOOPBACK : host);
        } catch (UnknownHostException e) {
            throw new SetupException(
                    "<callbackHost> is '" + host + "', which this machine cannot resolve. Give an IP address.", e);
        }
    }

    /** The {@code host:port} at which the cluster reaches a port on the arrival interface. */
    String publish(String host, int port) throws IOException, InterruptedException {
        int onHost = site.host().tunnelToHere(port);
        if (site.target().isRemote() && !host.equals(LOOPBACK)) {
            onHost = errands.serve(
                            Forwarder.class,
                            List.of(host, String.valueOf(onHost)),
                            note -> events.warn(note.field(0)),
                            cleanup)
                    .number(0);
        }
        return authority(host, onHost);
    }

    static String authority(String host, int port) {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
