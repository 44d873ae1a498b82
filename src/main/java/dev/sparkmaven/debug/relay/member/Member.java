package dev.sparkmaven.debug.relay.member;

import static dev.sparkmaven.debug.jdwp.Keys.EVENT_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.REQUEST;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.Struct;
import org.jspecify.annotations.Nullable;

/** An admitted JVM. It outlives debuggers, each of which gets an {@link Attachment} to it. */
public final class Member {
    private final Link link;
    private final String label;
    private final Identity identity;
    private @Nullable Attachment attachment;
    private boolean waitingAtStart = true;
    private int lastRetiredRequest;

    public Member(Link link, String label, Identity identity) {
        this.link = link;
        this.label = label;
        this.identity = identity;
        link.receiveEventsWith(this::receive);
    }

    public String label() {
        return label;
    }

    public Identity identity() {
        return identity;
    }

    public Link link() {
        return link;
    }

    /** Whether the JVM is still suspended by its start event. */
    public boolean isWaitingAtStart() {
        return waitingAtStart;
    }

    /** Lets the JVM run without a debugger. */
    public void start() {
        if (waitingAtStart) {
            waitingAtStart = false;
            link.ask(Command.RESUME);
        }
    }

    /** Hands the JVM to a debugger, together with the suspension by its start event if that still holds. */
    public Attachment attach() {
        attachment = new Attachment(this, waitingAtStart);
        waitingAtStart = false;
        return attachment;
    }

    void detached() {
        attachment = null;
    }

    /** Clears a request of a debugger that has left. Its events may still be on their way. */
    void retire(int request, EventKind kind) {
        lastRetiredRequest = Math.max(lastRetiredRequest, request);
        link.ask(Command.REQUEST_CLEAR, Struct.of(EVENT_KIND, kind).with(REQUEST, request));
    }

    private void receive(Events events) {
        if (attachment == null || events.list().stream().allMatch(this::isRetired)) {
            link.resume(events.policy(), events.thread());
        } else {
            attachment.receive(events);
        }
    }

    /** A JVM numbers its requests upwards. */
    private boolean isRetired(Struct event) {
        return event.get(REQUEST) != 0 && event.get(REQUEST) <= lastRetiredRequest;
    }
}
