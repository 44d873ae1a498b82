package dev.sparkmaven.run;

import static java.util.Objects.requireNonNull;

import dev.sparkmaven.companion.Dial;
import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.State;
import dev.sparkmaven.report.Console;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.report.Terminal;
import dev.sparkmaven.runtime.Compatibility;
import dev.sparkmaven.runtime.ShippedFiles;
import java.io.IOException;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Checks what a run would need, and says of each thing whether it is in order. It starts no job. */
public final class Doctor {

    private final Request request;
    private final Events events;
    private final List<String> problems = new ArrayList<>();

    /**
     * Prepares the checks.
     *
     * @param request with a debug plan, whose port is checked
     */
    public Doctor(Request request, Terminal terminal) {
        this.request = request;
        this.events = request.events(new Console(terminal));
    }

    public Outcome examine() throws InterruptedException {
        DebugPlan plan = requireNonNull(request.debug());
        events.info("Profile: " + request.profileNames());
        try (Cleanup cleanup = new Cleanup(events::warn)) {
            // On EMR a job is a step, and only debugging needs SSH.
            Optional<Site> site = check(
                    "Spark",
                    () -> Site.forJobs(request, events, cleanup),
                    found -> found.spark().facts().describe() + " on "
                            + found.host().name());
            if (site.isPresent()) {
                examine(site.get(), cleanup);
            }
            check(
                    "Debug port",
                    () -> {
                        Debugging.requireFreePort(plan);
                        return plan;
                    },
                    free -> Callbacks.authority(plan.host(), plan.port())
                            + (plan.debuggerListens() ? " will be dialled" : " is free"));
        }
        return problems.isEmpty()
                ? new Outcome(State.SUCCEEDED, null, null, null)
                : Outcome.of(State.FAILED, events.secrets().mask(String.join("\n", problems)));
    }

    private void examine(Site site, Cleanup cleanup) throws InterruptedException {
        Optional<Assembly> assembly = check(
                "Job",
                () -> Assembly.of(request, site, cleanup.add(new ShippedFiles())),
                built -> built.program().describe());
        assembly.ifPresent(built -> {
            report(
                    "Versions",
                    built.findings(),
                    "the job's Spark, Scala and Java fit "
                            + (site.settings().inClusterMode()
                                    ? "the submitting host; the nodes' JDK shows only when a driver starts"
                                    : "the runtime"));
            report(
                    "Libraries",
                    built.program().alone()
                            ? List.of()
                            : Compatibility.clashes(
                                    request.project().libraries(), site.spark().facts()),
                    "none clashes with Spark's own");
        });
        if (assembly.isPresent() && site.manager().isPresent()) {
            check(
                    "Settings",
                    () -> site.manager().orElseThrow().prepare(assembly.get().job(), "spark-maven-doctor"),
                    job -> "the cluster manager takes them as they are");
        }
        Optional<Site> debugged = Optional.of(site);
        if (site.steps().isPresent()) {
            check("Master", () -> site.steps().orElseThrow().describeAccess(), Function.identity());
            if (request.target().ssh() == null) {
                events.info("[ -- ] Route back: not checked, as debugging on EMR needs <sshServerId> or <sshOptions>");
                return;
            }
            debugged = check(
                    "SSH",
                    () -> Site.throughShell(request, events, cleanup),
                    found -> "logged in to " + found.host().name());
        }
        if (debugged.isPresent()) {
            examineRoutes(debugged.get(), cleanup);
        }
    }

    private void examineRoutes(Site site, Cleanup cleanup) throws InterruptedException {
        Errands errands = new Errands(request, site, events);
        Callbacks callbacks = new Callbacks(site, errands, events, cleanup);
        boolean cluster = site.master().isCluster();
        if (check(
                                "Master",
                                () -> cluster ? callbacks.route() : site,
                                answered -> site.describe() + (cluster ? " answers" : ""))
                        .isEmpty()
                || (!cluster && !site.target().isRemote())) {
            return;
        }
        check(
                "Route back",
                () -> {
                    String host = cluster ? callbacks.host() : Callbacks.LOOPBACK;
                    try (ServerSocket relay = new ServerSocket(0, 1, callbacks.arrivalInterface(host))) {
                        String address = callbacks.publish(host, relay.getLocalPort());
                        errands.serve(
                                Dial.class,
                                List.of(host, address.substring(address.lastIndexOf(':') + 1)),
                                more -> {},
                                cleanup);
                        relay.setSoTimeout(10_000);
                        relay.accept().close();
                        return host;
                    }
                },
                host -> "a call to " + host + " from " + site.host().name() + " reaches the relay"
                        + (cluster ? "; the workers must be let through to any port there" : ""));
    }

    private <T> Optional<T> check(String subject, Stop.Work<T> work, Function<T, String> inOrder)
            throws InterruptedException {
        try {
            T result = work.get();
            events.info("[ ok ] " + subject + ": " + inOrder.apply(result));
            return Optional.of(result);
        } catch (SetupException | IOException e) {
            fail(subject, SetupException.describe(e));
            return Optional.empty();
        }
    }

    private void report(String subject, List<Compatibility.Finding> findings, String inOrder) {
        if (findings.isEmpty()) {
            events.info("[ ok ] " + subject + ": " + inOrder);
        }
        for (Compatibility.Finding finding : findings) {
            if (finding.fatal()) {
                fail(subject, finding.message());
            } else {
                events.warn("[warn] " + subject + ": " + finding.message());
            }
        }
    }

    private void fail(String subject, String problem) {
        events.warn("[FAIL] " + subject + ": " + problem);
        problems.add(subject + ": " + problem);
    }
}
