package dev.sparkmaven.run;

import static java.util.stream.Collectors.joining;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.debug.DebugSettings;
import dev.sparkmaven.debug.relay.MemberName;
import dev.sparkmaven.debug.relay.Relay;
import dev.sparkmaven.debug.relay.RelayListener;
import dev.sparkmaven.debug.relay.RelayOptions;
import dev.sparkmaven.host.Digests;
import dev.sparkmaven.job.Durations;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.State;
import dev.sparkmaven.report.Event;
import dev.sparkmaven.report.EventReader;
import dev.sparkmaven.report.Events;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** The relay's part in a run: opens it, tells the user what it sees, and frees the cluster if nobody comes. */
final class Debugging implements RelayListener, EventReader {

    /** A JVM whose agent cannot connect exits with 2. Each manager words that in its own way. */
    private static final Pattern AGENT_FAILED = Pattern.compile("(?:exited with code|[Ee]xit (?:code|status):?) 2\\b");

    /** A standalone master replaces such executors without end. */
    private static final int FAILED_DIALS_TOLERATED = 2;

    private final DebugPlan plan;
    private final Master master;
    private final Events events;
    private final Stop stop;
    private final Cleanup cleanup;
    private final CompletableFuture<Boolean> attached = new CompletableFuture<>();
    private final AtomicBoolean waitStarted = new AtomicBoolean();
    private final AtomicInteger declined = new AtomicInteger();
    private final Set<String> dialled = ConcurrentHashMap.newKeySet();
    private final Set<String> neverDialled = new HashSet<>();
    private volatile String address = "";

    Debugging(DebugPlan plan, Master master, Events events, Stop stop, Cleanup cleanup) {
        this.plan = plan;
        this.master = master;
        this.events = events;
        this.stop = stop;
        this.cleanup = cleanup;
    }

    /** Opens the relay, and returns the settings with which the job's JVMs dial it. */
    Settings open(Settings settings, Callbacks callbacks) throws IOException, InterruptedException {
        InetSocketAddress debugger = debuggerAddress(plan);
        requireFreePort(plan);
        boolean fromCluster = master.isCluster() && (settings.inClusterMode() || plan.includesExecutors(master));
        String host = fromCluster ? callbacks.host() : Callbacks.LOOPBACK;
        String token = Digests.random();
        Relay relay = cleanup.add(Relay.open(
                new RelayOptions(
                        callbacks.arrivalInterface(host),
                        token,
                        debugger,
                        plan.debuggerListens(),
                        plan.suspend(),
                        !plan.includesExecutors(master),
                        plan.executors()),
                this));
        address = callbacks.publish(host, relay.memberPort());
        events.add(this);
        if (!plan.debuggerListens() && !debugger.getAddress().isLoopbackAddress()) {
            events.warn("<debugHost> is " + plan.host() + ": whoever reaches port " + relay.debuggerPort()
                    + " there can run code as the job.");
        }
        events.info("Raised for debugging: "
                + DebugSettings.raisedTimeouts(settings).entrySet().stream()
                        .map(Object::toString)
                        .collect(joining(", ")));
        if (master.kind() == Master.Kind.YARN && settings.inClusterMode() && plan.includesDriver(master)) {
            events.warn("YARN gives up on a driver that is paused for 10 minutes (15 from Hadoop 3.4)."
                    + " Suspend only the thread at a breakpoint to stay longer.");
        }
        if (fromCluster) {
            events.info("The job's JVMs will dial " + address
                    + ". The debugger's port is announced once the first has arrived.");
        }
        return DebugSettings.withAgent(
                settings, plan, address, List.of("-D" + RelayOptions.TOKEN_PROPERTY + "=" + token));
    }

    private static InetSocketAddress debuggerAddress(DebugPlan plan) {
        InetSocketAddress address =
                new InetSocketAddress(plan.host().equals("*") ? "0.0.0.0" : plan.host(), plan.port());
        if (address.isUnresolved()) {
            throw new SetupException("<debugHost> is '" + plan.host()
                    + "', which cannot be resolved. Give an IP address, such as 127.0.0.1.");
        }
        return address;
    }

    static void requireFreePort(DebugPlan plan) {
        if (plan.debuggerListens()) {
            return;
        }
        try (ServerSocket trial = new ServerSocket()) {
            trial.bind(debuggerAddress(plan));
        } catch (IOException e) {
            throw new SetupException(
                    "The debug port " + plan.port() + " on " + plan.host() + " cannot be opened: " + e.getMessage()
                            + ". Choose another with <debugPort> or -Dspark.debugPort (0 picks a free one)."
                            + " If a debugger listens there, add -Dspark.debugMode=listen.",
                    e);
        }
    }

    @Override
    public void awaitingDebugger(int port) {
        String where = Callbacks.authority(plan.host(), port);
        if (plan.debuggerListens()) {
            events.info("Waiting for a debugger to listen at " + where
                    + ", such as: jdb -connect com.sun.jdi.SocketListen:localAddress=" + plan.host() + ",port=" + port);
        } else {
            events.info(
                    (plan.suspend() && !attached.isDone() ? "The job waits for a debugger" : "A debugger may attach")
                            + " at " + where + ", such as: jdb -attach " + where);
            // IntelliJ IDEA makes a link of this line, if it is just as a JVM prints it.
            events.output("", false, false, "Listening for transport dt_socket at address: " + port);
            events.flush();
        }
        if (plan.suspend() && waitStarted.compareAndSet(false, true)) {
            plan.patience(master)
                    .ifPresent(patience -> attached.copy()
                            .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
                            .thenAccept(came -> {
                                if (!came) {
                                    stop.request(
                                            State.KILLED,
                                            "No debugger came within " + Durations.format(patience)
                                                    + " (<debugWait>).");
                                }
                            }));
        }
    }

    /** Whether executors are missing because the debugger holds them. */
    boolean holdsExecutors() {
        return plan.suspend() && !attached.isDone() && waitStarted.get();
    }

    /** What became of the JVMs, for the message of a run that ended before any arrived. */
    Optional<String> absence() {
        return dialled.isEmpty() && master.isCluster()
                ? Optional.of("No JVM had reached the debug relay at " + address + ".")
                : Optional.empty();
    }

    @Override
    public void debuggerAttached() {
        attached.complete(true);
        events.info("Debugger attached.");
    }

    @Override
    public void debuggerDetached() {
        events.info("Debugger detached. A job that has not ended runs on.");
    }

    @Override
    public void exitRequested() {
        stop.request(State.KILLED, "The debugger terminated the job.");
    }

    @Override
    public void joined(MemberName member) {
        dialled.add(member.label());
        if (plan.includesExecutors(master)) {
            events.info(
                    "Under the debugger: " + member.label() + (member.host() == null ? "" : " on " + member.host()));
        }
    }

    @Override
    public void declined(MemberName member) {
        dialled.add(member.label());
        if (declined.incrementAndGet() <= 10) {
            events.info("Not debugged, as <debugExecutors> leaves it out: " + member.label()
                    + (declined.get() == 10 ? ", and more that go unmentioned" : ""));
        }
    }

    @Override
    public void left(MemberName member) {
        // Spark reports the executors that it loses, and the others end with the job.
    }

    @Override
    public void warning(String message) {
        events.warn(message);
    }

    @Override
    public void read(Event event) {
        if (event instanceof Event.ExecutorRemoved removed
                && plan.includesExecutors(master)
                && AGENT_FAILED.matcher(removed.reason()).find()
                && !dialled.contains("executor " + removed.id())
                && neverDialled.add(removed.id())
                && neverDialled.size() >= FAILED_DIALS_TOLERATED) {
            stop.request(
                    State.FAILED,
                    "Executors cannot connect to the debug relay at " + address
                            + ", and exit at once. Set <callbackHost> to an address that the workers can reach,"
                            + " or debug through <sshHost>.");
        }
    }
}
