package dev.sparkmaven.debug.jdwp;

import static dev.sparkmaven.debug.jdwp.Keys.CAUGHT;
import static dev.sparkmaven.debug.jdwp.Keys.COUNT;
import static dev.sparkmaven.debug.jdwp.Keys.DEPTH;
import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.LOCATION;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.PATTERN;
import static dev.sparkmaven.debug.jdwp.Keys.SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.SLOT;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static dev.sparkmaven.debug.jdwp.Keys.UNCAUGHT;

/** The table of the filters that an event request can have. */
@SuppressWarnings("ImmutableEnumChecker") // Layouts are immutable.
public enum ModifierKind implements Coded {
    HIT_COUNT(1, COUNT),
    CONDITIONAL(2, SLOT),
    THREAD_ONLY(3, THREAD),
    CLASS_ONLY(4, TYPE),
    CLASS_MATCH(5, PATTERN),
    CLASS_EXCLUDE(6, PATTERN),
    LOCATION_ONLY(7, LOCATION),
    EXCEPTION_ONLY(8, TYPE, CAUGHT, UNCAUGHT),
    FIELD_ONLY(9, TYPE, FIELD),
    STEP(10, THREAD, SIZE, DEPTH),
    INSTANCE_ONLY(11, OBJECT),
    SOURCE_NAME_MATCH(12, PATTERN),
    PLATFORM_THREADS_ONLY(13);

    private final int code;
    private final Layout layout;

    ModifierKind(int code, Key<?>... keys) {
        this.code = code;
        this.layout = Layout.body(keys);
    }

    @Override
    public int code() {
        return code;
    }

    Layout layout() {
        return layout;
    }
}
