package dev.sparkmaven.debug.jdwp;

import static dev.sparkmaven.debug.jdwp.Keys.ANSWER;
import static dev.sparkmaven.debug.jdwp.Keys.CATCH_LOCATION;
import static dev.sparkmaven.debug.jdwp.Keys.EVENT_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.LOCATION;
import static dev.sparkmaven.debug.jdwp.Keys.REQUEST;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.STATUS;
import static dev.sparkmaven.debug.jdwp.Keys.TAGGED_OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.THROWN;
import static dev.sparkmaven.debug.jdwp.Keys.TIMEOUT;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE_TAG;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE;

/** The table of events. */
@SuppressWarnings("ImmutableEnumChecker") // Layouts are immutable.
public enum EventKind implements Coded {
    SINGLE_STEP(1, REQUEST, THREAD, LOCATION),
    BREAKPOINT(2, REQUEST, THREAD, LOCATION),
    EXCEPTION(4, REQUEST, THREAD, LOCATION, THROWN, CATCH_LOCATION),
    THREAD_START(6, REQUEST, THREAD),
    THREAD_DEATH(7, REQUEST, THREAD),
    CLASS_PREPARE(8, REQUEST, THREAD, TYPE_TAG, TYPE, SIGNATURE, STATUS),
    CLASS_UNLOAD(9, REQUEST, SIGNATURE),
    FIELD_ACCESS(20, REQUEST, THREAD, LOCATION, TYPE_TAG, TYPE, FIELD, TAGGED_OBJECT),
    FIELD_MODIFICATION(21, REQUEST, THREAD, LOCATION, TYPE_TAG, TYPE, FIELD, TAGGED_OBJECT, VALUE),
    METHOD_ENTRY(40, REQUEST, THREAD, LOCATION),
    METHOD_EXIT(41, REQUEST, THREAD, LOCATION),
    METHOD_EXIT_WITH_VALUE(42, REQUEST, THREAD, LOCATION, VALUE),
    MONITOR_CONTENDED_ENTER(43, REQUEST, THREAD, TAGGED_OBJECT, LOCATION),
    MONITOR_CONTENDED_ENTERED(44, REQUEST, THREAD, TAGGED_OBJECT, LOCATION),
    MONITOR_WAIT(45, REQUEST, THREAD, TAGGED_OBJECT, LOCATION, TIMEOUT),
    MONITOR_WAITED(46, REQUEST, THREAD, TAGGED_OBJECT, LOCATION, ANSWER),
    VM_START(90, REQUEST, THREAD),
    VM_DEATH(99, REQUEST);

    private final int code;
    private final Layout layout;

    EventKind(int code, Key<?>... keys) {
        this.code = code;
        this.layout = Layout.body(keys);
    }

    @Override
    public int code() {
        return code;
    }

    /** The start of an event of this kind. Request 0 marks one that nobody asked for. */
    public Struct event(int request) {
        return Struct.of(EVENT_KIND, this).with(REQUEST, request);
    }

    Layout layout() {
        return layout;
    }
}
