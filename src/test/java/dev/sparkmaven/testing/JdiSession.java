package dev.sparkmaven.testing;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Location;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.LocatableEvent;
import com.sun.jdi.event.StepEvent;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.event.VMStartEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A debugger that works as IDEs do: it sets a breakpoint in each copy of a class, now or when that is loaded. A JVM
 * that is suspended at its start stays so until {@link #start}.
 */
public final class JdiSession implements AutoCloseable {
    private final VirtualMachine vm;
    private final BlockingQueue<JdiStop> stops = new LinkedBlockingQueue<>();
    private final List<Event> otherEvents = new CopyOnWriteArrayList<>();
    private final Map<EventRequest, Consumer<ReferenceType>> deferred = new ConcurrentHashMap<>();
    private final Thread pump = new Thread(this::pump, "jdi-events");
    private volatile Throwable failure;

    private JdiSession(VirtualMachine vm) {
        this.vm = vm;
        pump.setDaemon(true);
        pump.start();
    }

    public static JdiSession attach(JdiClient client, int port) throws Exception {
        AttachingConnector connector = socket(client.manager().attachingConnectors());
        Map<String, Connector.Argument> arguments = arguments(connector, port);
        arguments.get("hostname").setValue("127.0.0.1");
        return new JdiSession(connector.attach(arguments));
    }

    /** Listens on the port, and returns when a JVM has dialled it. */
    public static JdiSession listen(JdiClient client, int port) throws Exception {
        return listen(client, port, () -> {});
    }

    /** As {@link #listen(JdiClient, int)}, with an action for when the port is open. */
    public static JdiSession listen(JdiClient client, int port, Runnable whenListening) throws Exception {
        ListeningConnector connector = socket(client.manager().listeningConnectors());
        Map<String, Connector.Argument> arguments = arguments(connector, port);
        if (arguments.containsKey("localAddress")) {
            arguments.get("localAddress").setValue("127.0.0.1");
        }
        connector.startListening(arguments);
        try {
            whenListening.run();
            return new JdiSession(connector.accept(arguments));
        } finally {
            connector.stopListening(arguments);
        }
    }

    public VirtualMachine vm() {
        return vm;
    }

    public EventRequestManager requests() {
        return vm.eventRequestManager();
    }

    /** Waits for the start event of a suspended JVM, and lets it run. */
    public void start() {
        awaitEvent(VMStartEvent.class);
        vm.resume();
    }

    /** A breakpoint that suspends its own thread. */
    public void breakAt(String className, int line) {
        breakAt(className, line, EventRequest.SUSPEND_EVENT_THREAD);
    }

    /** A breakpoint at the start of the line in every method that has code there, lambdas and closures included. */
    public void breakAt(String className, int line, int suspendPolicy) {
        forEachCopy(className, type -> {
            Set<Object> methods = new HashSet<>();
            for (Location location : locations(type, line)) {
                if (methods.add(location.method())) {
                    enable(requests().createBreakpointRequest(location), suspendPolicy);
                }
            }
        });
    }

    /** Runs the action once for each class of that name, now or while it is being loaded. */
    public void forEachCopy(String className, Consumer<ReferenceType> action) {
        Set<ReferenceType> seen = new HashSet<>();
        Consumer<ReferenceType> once = type -> {
            synchronized (seen) {
                if (seen.add(type)) {
                    action.accept(type);
                }
            }
        };
        ClassPrepareRequest request = requests().createClassPrepareRequest();
        request.addClassFilter(className);
        deferred.put(request, once);
        enable(request, EventRequest.SUSPEND_EVENT_THREAD);
        vm.classesByName(className).stream().filter(ReferenceType::isPrepared).forEach(once);
    }

    public void clearBreakpoints() {
        requests().deleteEventRequests(List.copyOf(deferred.keySet()));
        deferred.clear();
        requests().deleteEventRequests(List.copyOf(requests().breakpointRequests()));
    }

    public JdiStop awaitStop() throws InterruptedException {
        long deadline = System.nanoTime() + Patience.LIMIT.toNanos();
        while (System.nanoTime() < deadline && (pump.isAlive() || !stops.isEmpty())) {
            JdiStop stop = stops.poll(100, TimeUnit.MILLISECONDS);
            if (stop != null) {
                return stop;
            }
        }
        throw new AssertionError(
                pump.isAlive() ? "No thread stopped" : "The session ended before a thread stopped", failure);
    }

    /** The stops that {@link #awaitStop} has not yet returned. */
    public List<JdiStop> pendingStops() {
        return List.copyOf(stops);
    }

    /** Events without a place in the code. All but the start event have been resumed. */
    public <E extends Event> List<E> events(Class<E> type) {
        return otherEvents.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public <E extends Event> E awaitEvent(Class<E> type) {
        return Patience.await(type.getSimpleName())
                .until(() -> events(type), found -> !found.isEmpty())
                .get(0);
    }

    /** Detaches, unless the session is over. */
    @Override
    public void close() {
        try {
            vm.dispose();
        } catch (VMDisconnectedException e) {
            // There is nothing left to detach from.
        }
    }

    public static void enable(EventRequest request, int suspendPolicy) {
        request.setSuspendPolicy(suspendPolicy);
        request.enable();
    }

    public static List<Location> locations(ReferenceType type, int line) {
        try {
            return type.locationsOfLine(line);
        } catch (AbsentInformationException e) {
            return List.of();
        }
    }

    private void pump() {
        try {
            while (events(VMDisconnectEvent.class).isEmpty()) {
                handle(vm.eventQueue().remove());
            }
        } catch (InterruptedException | RuntimeException e) {
            failure = e;
        }
    }

    private void handle(EventSet events) {
        boolean stay = false;
        for (Event event : events) {
            if (event instanceof LocatableEvent stop) {
                if (event instanceof StepEvent) {
                    requests().deleteEventRequest(event.request());
                }
                stops.add(new JdiStop(stop, events));
                stay = true;
            } else if (event instanceof ClassPrepareEvent prepared && deferred.containsKey(event.request())) {
                deferred.getOrDefault(event.request(), type -> {}).accept(prepared.referenceType());
            } else {
                otherEvents.add(event);
                stay |= event instanceof VMStartEvent || event instanceof VMDisconnectEvent;
            }
        }
        if (!stay && events.suspendPolicy() != EventRequest.SUSPEND_NONE) {
            events.resume();
        }
    }

    private static <C extends Connector> C socket(List<C> connectors) {
        return connectors.stream()
                .filter(connector -> connector.name().contains("Socket"))
                .findFirst()
                .orElseThrow();
    }

    private static Map<String, Connector.Argument> arguments(Connector connector, int port) {
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        arguments.get("port").setValue(String.valueOf(port));
        arguments.get("timeout").setValue(String.valueOf(Patience.LIMIT.toMillis()));
        return arguments;
    }
}
