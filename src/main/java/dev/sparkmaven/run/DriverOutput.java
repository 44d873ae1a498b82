package dev.sparkmaven.run;

import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Signal;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.State;
import dev.sparkmaven.report.Event;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.runtime.LogFiles;
import java.net.URI;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Turns what a driver prints, its listener's signals included, into events. */
final class DriverOutput {

    /** Older Sparks tell the listener nothing of an executor that never registered. */
    private static final Pattern EXECUTOR_EXITED =
            Pattern.compile("Executor updated: \\S+/(\\d+) is now EXITED \\((.*)\\)");

    private static final Pattern TRACE_LINE = Pattern.compile("Exception in thread |Caused by: |\\tat |\\t\\.\\.\\. ");

    private final Site site;
    private final Events events;
    private final Stop stop;
    private final CompletableFuture<String> identified = new CompletableFuture<>();
    private final Set<String> addresses = ConcurrentHashMap.newKeySet();
    private volatile boolean sharesClassData = true;
    private volatile boolean outlivedFailedMain;

    DriverOutput(Site site, Events events, Stop stop) {
        this.site = site;
        this.events = events;
        this.stop = stop;
    }

    Optional<String> id() {
        return identified.isDone() ? Optional.of(identified.join()) : Optional.empty();
    }

    /** False once the driver has said that it mapped no class-data archive. */
    boolean sharesClassData() {
        return sharesClassData;
    }

    /** Whether the run was stopped because the driver lived on after an exception in main. */
    boolean outlivedFailedMain() {
        return outlivedFailedMain;
    }

    /** For a JVM that logs through the plugin's configuration or the user's own. */
    Lines marked(String source) {
        return lines((standardError, text) -> {
            boolean marked = standardError && !text.isEmpty() && text.charAt(0) == LogFiles.QUIET;
            events.output(
                    source, standardError, marked || isNoise(standardError, text), marked ? text.substring(1) : text);
        });
    }

    /** For a driver that logs as its cluster has it set up. */
    Lines unmarked(SiteLog log) {
        return lines((standardError, text) -> events.output(
                "", standardError, log.isQuiet(standardError, text) || isNoise(standardError, text), text));
    }

    private boolean isNoise(boolean standardError, String line) {
        return isLaunchNoise(line) || (standardError && isTraceOfKill(line));
    }

    /** A driver that is killed throws because its context has gone, which says nothing of the job. */
    private boolean isTraceOfKill(String line) {
        return stop.requested().isDone()
                && stop.requested().join().state() == State.KILLED
                && TRACE_LINE.matcher(line).lookingAt();
    }

    /** What every JVM says of the options that Spark's launcher gives it. */
    private static boolean isLaunchNoise(String line) {
        return line.equals("WARNING: Using incubator modules: jdk.incubator.vector")
                || line.equals("WARNING: package sun.security.action not in java.base");
    }

    private Lines lines(Lines publishing) {
        return Signal.sorting(this::signal, new Lines() {
            @Override
            public void line(boolean standardError, String text) {
                publishing.line(standardError, text);
                if (standardError && site.master().kind() != Master.Kind.LOCAL) {
                    site.manager().flatMap(manager -> manager.idIn(text)).ifPresent(DriverOutput.this::identify);
                    EXECUTOR_EXITED
                            .matcher(text)
                            .results()
                            .forEach(exited -> removed(exited.group(1), exited.group(2)));
                }
            }

            @Override
            public void idle() {
                events.flush();
            }
        });
    }

    void signal(Signal signal) {
        switch (signal.kind()) {
            case CONTEXT -> {
                sharesClassData = Boolean.parseBoolean(signal.field(1));
                checkMaster(signal.field(0));
            }
            case APPLICATION -> {
                if (!site.settings().inClusterMode()) {
                    identify(signal.field(0));
                }
            }
            // On YARN the driver's own address only redirects to the one that the ResourceManager gives.
            case UI -> {
                if (site.master().kind() != Master.Kind.YARN || !site.settings().inClusterMode()) {
                    showUi(signal.field(0));
                }
            }
            case STAGE ->
                events.publish(new Event.Stage(
                        signal.number(0),
                        events.secrets().mask(signal.field(1)),
                        signal.number(2),
                        signal.number(3),
                        signal.number(4),
                        signal.field(5)));
            case EXECUTOR_ADDED ->
                events.publish(new Event.ExecutorAdded(signal.field(0), signal.field(1), signal.number(2)));
            case EXECUTOR_REMOVED -> removed(signal.field(0), signal.field(1));
            case LINGERING -> lingering(Boolean.parseBoolean(signal.field(0)), signal.field(1));
            case NOTE -> events.warn(signal.field(0));
            default -> {
                // The other signals come from the probe and the servers, not from a driver.
            }
        }
    }

    private void removed(String executor, String reason) {
        events.publish(new Event.ExecutorRemoved(executor, events.secrets().mask(reason)));
    }

    CompletableFuture<String> identified() {
        return identified;
    }

    synchronized void identify(String jobId) {
        if (!identified.isDone()) {
            events.publish(new Event.Identified(jobId));
            if (site.master().isCluster()) {
                events.info("Job id: " + jobId);
            }
            identified.complete(jobId);
        }
    }

    /** Forwarding takes a moment, for which the job's output need not wait. */
    void showUi(String address) {
        if (!address.matches("https?://\\S+") || !addresses.add(address)) {
            return;
        }
        if (!site.target().isRemote()) {
            events.publish(new Event.SparkUi(address));
            return;
        }
        Waiting.inBackground(
                        "ui", () -> site.host().forward(URI.create(address)).toString())
                .exceptionally(notForwarded -> address)
                .thenAccept(reachable -> events.publish(new Event.SparkUi(reachable)));
    }

    private void checkMaster(String used) {
        Master asked = site.master();
        Optional<Master> actual = Master.tryParse(used);
        // A REST server replaces its own address with the master's, and Spark adds https:// to a Kubernetes one.
        boolean renamed = (site.settings().inClusterMode() || asked.kind() == Master.Kind.KUBERNETES)
                && actual.map(Master::kind).equals(Optional.of(asked.kind()));
        if (renamed || actual.equals(Optional.of(asked))) {
            return;
        }
        String clash = "The job's code sets the master " + used + ", which overrides " + asked.url()
                + ". Remove .master(...) or setMaster(...) from the code.";
        if (asked.kind() != Master.Kind.LOCAL) {
            stop.request(State.FAILED, clash);
        } else if (actual.map(Master::kind).orElse(Master.Kind.STANDALONE) != Master.Kind.LOCAL) {
            events.warn(clash);
        }
    }

    private void lingering(boolean mainThrew, String threads) {
        String cause = "these threads keep the driver alive: " + threads
                + ". Make them daemon threads, or end them in a finally block.";
        if (mainThrew) {
            outlivedFailedMain = true;
            stop.request(State.FAILED, "The main method threw an exception, but " + cause);
        } else {
            events.warn("The main method has returned, but " + cause + " <timeout> ends a run that hangs.");
        }
    }
}
