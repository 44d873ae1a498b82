package dev.sparkmaven.debug.relay;

/** What a relay tells its owner. Calls come from the relay's threads and must not block. */
public interface RelayListener {

    /** A debugger may attach, or is being dialled: the first member is in, or a debugger has left. */
    void awaitingDebugger(int port);

    void debuggerAttached();

    void debuggerDetached();

    /** The debugger asked to terminate the JVM that it sees. */
    void exitRequested();

    void joined(MemberName member);

    /** A JVM with the right token was not admitted. */
    void declined(MemberName member);

    void left(MemberName member);

    void warning(String message);
}
