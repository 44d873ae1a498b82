package dev.sparkmaven.debug.relay;

import dev.sparkmaven.testing.Patience;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;

/** Keeps what a relay tells its owner, as short phrases. */
final class RecordingListener implements RelayListener {
    private final List<String> calls = new CopyOnWriteArrayList<>();
    private final BlockingQueue<String> warnings = new LinkedBlockingQueue<>();

    List<String> calls() {
        return List.copyOf(calls);
    }

    void await(String call) {
        await(call, 1);
    }

    void await(String call, int times) {
        Patience.await(call).until(() -> Collections.frequency(calls, call) >= times);
    }

    List<String> takeWarnings() {
        List<String> taken = new ArrayList<>();
        warnings.drainTo(taken);
        return taken;
    }

    @Override
    public void awaitingDebugger(int port) {
        calls.add("awaiting");
    }

    @Override
    public void debuggerAttached() {
        calls.add("attached");
    }

    @Override
    public void debuggerDetached() {
        calls.add("detached");
    }

    @Override
    public void exitRequested() {
        calls.add("exit");
    }

    @Override
    public void joined(MemberName member) {
        calls.add("joined " + member.label());
    }

    @Override
    public void declined(MemberName member) {
        calls.add("declined " + member.label());
    }

    @Override
    public void left(MemberName member) {
        calls.add("left " + member.label());
    }

    @Override
    public void warning(String message) {
        warnings.add(message);
    }
}
