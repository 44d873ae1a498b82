package dev.sparkmaven.debug.relay.member;

import static dev.sparkmaven.debug.jdwp.Keys.EVENT_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.OPTIONS;
import static dev.sparkmaven.debug.jdwp.Keys.REQUEST;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One debugger's use of one member. A JVM that dialled out never dials again, so Dispose cannot be forwarded. Instead
 * this notes the requests, pins and suspensions that pass through, and {@link #end} undoes them.
 */
public final class Attachment implements Jvm {
    private static final int INVOKE_SINGLE_THREADED = 1;

    private final Member member;
    private final Map<Integer, EventKind> requests = new HashMap<>();
    private final Set<Long> pinned = new HashSet<>();
    private final SuspendCounts suspendCounts = new SuspendCounts();
    private Consumer<Events> eventReceiver = events -> {};
    private boolean ended;

    Attachment(Member member, boolean waitingAtStart) {
        this.member = member;
        if (waitingAtStart) {
            suspendCounts.suspended(SuspendPolicy.ALL, 0);
        }
    }

    public void receiveEventsWith(Consumer<Events> receiver) {
        eventReceiver = receiver;
    }

    @Override
    public Promise<Struct> ask(Command command, Struct arguments) {
        return forward(Packet.command(0, command, arguments)).map(reply -> Link.resultOf(command, reply));
    }

    /** Sends a command as it is. After the {@link #end}, the member counts as absent. */
    public Promise<Packet> forward(Packet packet) {
        if (ended) {
            return Promise.failed(ErrorCode.VM_DEAD);
        }
        return Promise.attempt(() -> {
            Consumer<Packet> onSuccess = Command.withCode(packet.code())
                    .map(command -> note(command, () -> command.arguments().decode(packet.body())))
                    .orElse(reply -> {});
            return member.link().exchange(packet).map(reply -> {
                if (reply.code() == ErrorCode.NONE) {
                    onSuccess.accept(reply);
                }
                return reply;
            });
        });
    }

    /**
     * Stands in for DisposeObjects. That aborts a JVM when its count is above the JVM's own, and events that the relay
     * made up raise the debugger's counts. The JVM holds unpinned objects weakly, so nothing else is lost.
     */
    public void dispose(long object) {
        if (pinned.contains(object)) {
            ask(Command.OBJECT_ENABLE_COLLECTION, Struct.of(OBJECT, object));
        }
    }

    /** Leaves the JVM as if no debugger had been there. */
    public void end() {
        requests.forEach(member::retire);
        List.copyOf(pinned).forEach(this::dispose);
        ask(Command.RELEASE_EVENTS);
        for (int left = suspendCounts.highest(); left > 0; left--) {
            ask(Command.RESUME);
        }
        ended = true;
        member.detached();
    }

    void receive(Events events) {
        suspendCounts.suspended(events.policy(), events.thread());
        eventReceiver.accept(events);
    }

    /** Notes what a command does as it is sent, and returns what is to be noted when it has succeeded. */
    private Consumer<Packet> note(Command command, Supplier<Struct> arguments) {
        switch (command) {
            case SUSPEND -> suspendCounts.suspended(SuspendPolicy.ALL, 0);
            case RESUME -> suspendCounts.resumedAll();
            case THREAD_SUSPEND ->
                suspendCounts.suspended(
                        SuspendPolicy.EVENT_THREAD, arguments.get().get(THREAD));
            case THREAD_RESUME -> suspendCounts.resumed(arguments.get().get(THREAD));
            case OBJECT_DISABLE_COLLECTION -> pinned.add(arguments.get().get(OBJECT));
            case OBJECT_ENABLE_COLLECTION -> pinned.remove(arguments.get().get(OBJECT));
            case REQUEST_CLEAR -> requests.remove(arguments.get().get(REQUEST));
            case REQUEST_SET -> {
                EventKind kind = arguments.get().get(EVENT_KIND);
                return reply -> requested(Link.resultOf(command, reply).get(REQUEST), kind);
            }
            default -> {
                if (command.isInvocation()) {
                    Struct invocation = arguments.get();
                    return reply -> invoked(invocation);
                }
            }
        }
        return reply -> {};
    }

    private void requested(int request, EventKind kind) {
        if (ended) {
            member.retire(request, kind);
        } else {
            requests.put(request, kind);
        }
    }

    /** A JVM suspends again when an invocation returns, even if its debugger has resumed it or left meanwhile. */
    private void invoked(Struct invocation) {
        boolean alone = (invocation.get(OPTIONS) & INVOKE_SINGLE_THREADED) != 0;
        SuspendPolicy policy = alone ? SuspendPolicy.EVENT_THREAD : SuspendPolicy.ALL;
        if (ended) {
            member.link().resume(policy, invocation.get(THREAD));
        } else {
            suspendCounts.suspendedAtLeastOnce(policy, invocation.get(THREAD));
        }
    }
}
