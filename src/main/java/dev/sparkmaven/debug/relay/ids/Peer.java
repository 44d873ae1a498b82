package dev.sparkmaven.debug.relay.ids;

import dev.sparkmaven.debug.relay.member.Attachment;
import dev.sparkmaven.debug.relay.member.Member;
import dev.sparkmaven.debug.relay.net.Lane;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.Map;

/** A member as one of several that a debugger sees. Its number is never used again while that debugger stays. */
public final class Peer {
    private static final int THREADS_REMEMBERED = 10_000;

    private final int number;
    private final Member member;
    private final Attachment attachment;
    private final LoadedTypes types;
    private final Lane lane = new Lane();
    private final Lane arrayLane = new Lane();
    private final Map<Long, String> threadNames = RecentMap.of(THREADS_REMEMBERED);

    Peer(int number, Member member, SharedTypes shared) {
        this.number = number;
        this.member = member;
        this.attachment = member.attach();
        this.types = new LoadedTypes(attachment, number, member.identity().build(), shared);
    }

    public int number() {
        return number;
    }

    public Member member() {
        return member;
    }

    /** Takes commands in the member's own ids. */
    public Attachment jvm() {
        return attachment;
    }

    public LoadedTypes types() {
        return types;
    }

    /** Orders the member's join, its events and the resumption of all its threads. */
    public Lane lane() {
        return lane;
    }

    /** Orders the filling of the debugger's arrays, which a task of the other lane may wait for. */
    Lane arrayLane() {
        return arrayLane;
    }

    /** Stops waiting for work if the member falls silent. */
    public <T> Promise<T> patiently(Promise<T> work) {
        return member.link().patiently(work);
    }

    /** The threads that the debugger has heard of, by relay id, with the names it was last told or else "". */
    public Map<Long, String> threadNames() {
        return threadNames;
    }

    public void noteThread(long thread) {
        threadNames.putIfAbsent(thread, "");
    }

    /** The name of a thread or thread group as the debugger shows it. */
    public String labelled(String name) {
        return "[" + member.label() + "] " + name;
    }
}
