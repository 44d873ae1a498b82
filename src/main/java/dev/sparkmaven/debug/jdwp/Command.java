package dev.sparkmaven.debug.jdwp;

import static dev.sparkmaven.debug.jdwp.Keys.ANSWER;
import static dev.sparkmaven.debug.jdwp.Keys.BOOT_PATH;
import static dev.sparkmaven.debug.jdwp.Keys.BYTES;
import static dev.sparkmaven.debug.jdwp.Keys.CLASS_PATH;
import static dev.sparkmaven.debug.jdwp.Keys.COUNT;
import static dev.sparkmaven.debug.jdwp.Keys.DEPTH;
import static dev.sparkmaven.debug.jdwp.Keys.DESCRIPTION;
import static dev.sparkmaven.debug.jdwp.Keys.ELEMENTS;
import static dev.sparkmaven.debug.jdwp.Keys.END_INDEX;
import static dev.sparkmaven.debug.jdwp.Keys.EVENT_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.FIELD_ID_SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.FIRST;
import static dev.sparkmaven.debug.jdwp.Keys.FLAGS;
import static dev.sparkmaven.debug.jdwp.Keys.FRAME;
import static dev.sparkmaven.debug.jdwp.Keys.FRAME_ID_SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.GENERIC_SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.GROUP;
import static dev.sparkmaven.debug.jdwp.Keys.LENGTH;
import static dev.sparkmaven.debug.jdwp.Keys.LINE;
import static dev.sparkmaven.debug.jdwp.Keys.LOCATION;
import static dev.sparkmaven.debug.jdwp.Keys.MAJOR;
import static dev.sparkmaven.debug.jdwp.Keys.METHOD;
import static dev.sparkmaven.debug.jdwp.Keys.METHOD_ID_SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.MINOR;
import static dev.sparkmaven.debug.jdwp.Keys.MODIFIER_BITS;
import static dev.sparkmaven.debug.jdwp.Keys.MODIFIER_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.NAME;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT_ID_SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.OPTIONS;
import static dev.sparkmaven.debug.jdwp.Keys.POLICY;
import static dev.sparkmaven.debug.jdwp.Keys.REQUEST;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.SLOT;
import static dev.sparkmaven.debug.jdwp.Keys.START_INDEX;
import static dev.sparkmaven.debug.jdwp.Keys.STATUS;
import static dev.sparkmaven.debug.jdwp.Keys.SUBGROUPS;
import static dev.sparkmaven.debug.jdwp.Keys.SUSPEND_STATUS;
import static dev.sparkmaven.debug.jdwp.Keys.TAGGED_OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.THROWN;
import static dev.sparkmaven.debug.jdwp.Keys.TOTAL;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE_ID_SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE_TAG;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE_TAG;
import static dev.sparkmaven.debug.jdwp.Keys.VM_VERSION;
import static dev.sparkmaven.debug.jdwp.Layout.body;
import static dev.sparkmaven.debug.jdwp.Layout.fieldWrites;
import static dev.sparkmaven.debug.jdwp.Layout.rows;
import static dev.sparkmaven.debug.jdwp.Layout.rowsChosenBy;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The table of commands up to JDK 25: set, number, arguments and result. */
@SuppressWarnings("ImmutableEnumChecker") // Layouts are immutable.
public enum Command {
    VERSION(1, 1, body(), body(DESCRIPTION, MAJOR, MINOR, VM_VERSION, NAME)),
    CLASSES_BY_SIGNATURE(1, 2, body(SIGNATURE), body(rows(TYPE_TAG, TYPE, STATUS))),
    ALL_CLASSES(1, 3, body(), body(rows(TYPE_TAG, TYPE, SIGNATURE, STATUS))),
    ALL_THREADS(1, 4, body(), body(rows(THREAD))),
    TOP_LEVEL_THREAD_GROUPS(1, 5, body(), body(rows(GROUP))),
    DISPOSE(1, 6, body(), body()),
    ID_SIZES(1, 7, body(), body(FIELD_ID_SIZE, METHOD_ID_SIZE, OBJECT_ID_SIZE, TYPE_ID_SIZE, FRAME_ID_SIZE)),
    SUSPEND(1, 8, body(), body()),
    RESUME(1, 9, body(), body()),
    EXIT(1, 10, body(STATUS), body()),
    CREATE_STRING(1, 11, body(BYTES), body(OBJECT)),
    CAPABILITIES(1, 12, body(), body(FLAGS)),
    CLASS_PATHS(1, 13, body(), body(NAME, CLASS_PATH, BOOT_PATH)),
    DISPOSE_OBJECTS(1, 14, body(rows(OBJECT, COUNT)), body()),
    HOLD_EVENTS(1, 15, body(), body()),
    RELEASE_EVENTS(1, 16, body(), body()),
    CAPABILITIES_NEW(1, 17, body(), body(FLAGS)),
    REDEFINE_CLASSES(1, 18, body(rows(TYPE, BYTES)), body()),
    SET_DEFAULT_STRATUM(1, 19, body(NAME), body()),
    ALL_CLASSES_GENERIC(1, 20, body(), body(rows(TYPE_TAG, TYPE, SIGNATURE, GENERIC_SIGNATURE, STATUS))),
    INSTANCE_COUNTS(1, 21, body(rows(TYPE)), body(rows(TOTAL))),
    ALL_MODULES(1, 22, body(), body(rows(OBJECT))),

    TYPE_SIGNATURE(2, 1, body(TYPE), body(SIGNATURE)),
    TYPE_LOADER(2, 2, body(TYPE), body(OBJECT)),
    TYPE_MODIFIERS(2, 3, body(TYPE), body(MODIFIER_BITS)),
    TYPE_FIELDS(2, 4, body(TYPE), body(rows(FIELD, NAME, SIGNATURE, MODIFIER_BITS))),
    TYPE_METHODS(2, 5, body(TYPE), body(rows(METHOD, NAME, SIGNATURE, MODIFIER_BITS))),
    TYPE_GET_VALUES(2, 6, body(TYPE, rows(FIELD)), body(rows(VALUE))),
    TYPE_SOURCE_FILE(2, 7, body(TYPE), body(NAME)),
    TYPE_NESTED_TYPES(2, 8, body(TYPE), body(rows(TYPE_TAG, TYPE))),
    TYPE_STATUS(2, 9, body(TYPE), body(STATUS)),
    TYPE_INTERFACES(2, 10, body(TYPE), body(rows(TYPE))),
    TYPE_CLASS_OBJECT(2, 11, body(TYPE), body(OBJECT)),
    TYPE_SOURCE_DEBUG_EXTENSION(2, 12, body(TYPE), body(BYTES)),
    TYPE_SIGNATURE_GENERIC(2, 13, body(TYPE), body(SIGNATURE, GENERIC_SIGNATURE)),
    TYPE_FIELDS_GENERIC(2, 14, body(TYPE), body(rows(FIELD, NAME, SIGNATURE, GENERIC_SIGNATURE, MODIFIER_BITS))),
    TYPE_METHODS_GENERIC(2, 15, body(TYPE), body(rows(METHOD, NAME, SIGNATURE, GENERIC_SIGNATURE, MODIFIER_BITS))),
    TYPE_INSTANCES(2, 16, body(TYPE, COUNT), body(rows(TAGGED_OBJECT))),
    TYPE_CLASS_FILE_VERSION(2, 17, body(TYPE), body(MAJOR, MINOR)),
    TYPE_CONSTANT_POOL(2, 18, body(TYPE), body(COUNT, BYTES)),
    TYPE_MODULE(2, 19, body(TYPE), body(OBJECT)),

    CLASS_SUPERCLASS(3, 1, body(TYPE), body(TYPE)),
    CLASS_SET_VALUES(3, 2, body(TYPE, fieldWrites()), body()),
    CLASS_INVOKE(3, 3, body(TYPE, THREAD, METHOD, rows(VALUE), OPTIONS), body(VALUE, THROWN)),
    CLASS_NEW_INSTANCE(3, 4, body(TYPE, THREAD, METHOD, rows(VALUE), OPTIONS), body(VALUE, THROWN)),
    ARRAY_NEW_INSTANCE(4, 1, body(TYPE, LENGTH), body(VALUE)),
    INTERFACE_INVOKE(5, 1, body(TYPE, THREAD, METHOD, rows(VALUE), OPTIONS), body(VALUE, THROWN)),

    METHOD_LINE_TABLE(6, 1, body(TYPE, METHOD), body(START_INDEX, END_INDEX, rows(START_INDEX, LINE))),
    METHOD_VARIABLES(6, 2, body(TYPE, METHOD), body(COUNT, rows(START_INDEX, NAME, SIGNATURE, LENGTH, SLOT))),
    METHOD_BYTECODES(6, 3, body(TYPE, METHOD), body(BYTES)),
    METHOD_IS_OBSOLETE(6, 4, body(TYPE, METHOD), body(ANSWER)),
    METHOD_VARIABLES_GENERIC(
            6, 5, body(TYPE, METHOD), body(COUNT, rows(START_INDEX, NAME, SIGNATURE, GENERIC_SIGNATURE, LENGTH, SLOT))),

    OBJECT_TYPE(9, 1, body(OBJECT), body(TYPE_TAG, TYPE)),
    OBJECT_GET_VALUES(9, 2, body(OBJECT, rows(FIELD)), body(rows(VALUE))),
    OBJECT_SET_VALUES(9, 3, body(OBJECT, fieldWrites()), body()),
    OBJECT_MONITOR_INFO(9, 5, body(OBJECT), body(THREAD, COUNT, rows(THREAD))),
    OBJECT_INVOKE(9, 6, body(OBJECT, THREAD, TYPE, METHOD, rows(VALUE), OPTIONS), body(VALUE, THROWN)),
    OBJECT_DISABLE_COLLECTION(9, 7, body(OBJECT), body()),
    OBJECT_ENABLE_COLLECTION(9, 8, body(OBJECT), body()),
    OBJECT_IS_COLLECTED(9, 9, body(OBJECT), body(ANSWER)),
    OBJECT_REFERRERS(9, 10, body(OBJECT, COUNT), body(rows(TAGGED_OBJECT))),
    STRING_VALUE(10, 1, body(OBJECT), body(BYTES)),

    THREAD_NAME(11, 1, body(THREAD), body(NAME)),
    THREAD_SUSPEND(11, 2, body(THREAD), body()),
    THREAD_RESUME(11, 3, body(THREAD), body()),
    THREAD_STATUS(11, 4, body(THREAD), body(STATUS, SUSPEND_STATUS)),
    THREAD_GROUP(11, 5, body(THREAD), body(GROUP)),
    THREAD_FRAMES(11, 6, body(THREAD, FIRST, LENGTH), body(rows(FRAME, LOCATION))),
    THREAD_FRAME_COUNT(11, 7, body(THREAD), body(COUNT)),
    THREAD_OWNED_MONITORS(11, 8, body(THREAD), body(rows(TAGGED_OBJECT))),
    THREAD_CONTENDED_MONITOR(11, 9, body(THREAD), body(TAGGED_OBJECT)),
    THREAD_STOP(11, 10, body(THREAD, OBJECT), body()),
    THREAD_INTERRUPT(11, 11, body(THREAD), body()),
    THREAD_SUSPEND_COUNT(11, 12, body(THREAD), body(COUNT)),
    THREAD_MONITOR_DEPTHS(11, 13, body(THREAD), body(rows(TAGGED_OBJECT, DEPTH))),
    THREAD_FORCE_RETURN(11, 14, body(THREAD, VALUE), body()),
    THREAD_IS_VIRTUAL(11, 15, body(THREAD), body(ANSWER)),

    GROUP_NAME(12, 1, body(GROUP), body(NAME)),
    GROUP_PARENT(12, 2, body(GROUP), body(GROUP)),
    GROUP_CHILDREN(12, 3, body(GROUP), body(rows(THREAD), SUBGROUPS)),

    ARRAY_LENGTH(13, 1, body(OBJECT), body(LENGTH)),
    ARRAY_GET_VALUES(13, 2, body(OBJECT, FIRST, LENGTH), body(ELEMENTS)),
    ARRAY_SET_VALUES(13, 3, body(OBJECT, FIRST, ELEMENTS.writtenAs(Wires.UNTAGGED_REGION)), body()),
    LOADER_VISIBLE_CLASSES(14, 1, body(OBJECT), body(rows(TYPE_TAG, TYPE))),

    REQUEST_SET(15, 1, body(EVENT_KIND, POLICY, rowsChosenBy(MODIFIER_KIND, ModifierKind::layout)), body(REQUEST)),
    REQUEST_CLEAR(15, 2, body(EVENT_KIND, REQUEST), body()),
    REQUEST_CLEAR_BREAKPOINTS(15, 3, body(), body()),

    FRAME_GET_VALUES(16, 1, body(THREAD, FRAME, rows(SLOT, VALUE_TAG)), body(rows(VALUE))),
    FRAME_SET_VALUES(16, 2, body(THREAD, FRAME, rows(SLOT, VALUE)), body()),
    FRAME_THIS(16, 3, body(THREAD, FRAME), body(TAGGED_OBJECT)),
    FRAME_POP(16, 4, body(THREAD, FRAME), body()),

    CLASS_OBJECT_TYPE(17, 1, body(OBJECT), body(TYPE_TAG, TYPE)),
    MODULE_NAME(18, 1, body(OBJECT), body(NAME)),
    MODULE_LOADER(18, 2, body(OBJECT), body(OBJECT)),

    /** The only command that a JVM sends. It gets no reply. */
    EVENTS(64, 100, body(POLICY, rowsChosenBy(EVENT_KIND, EventKind::layout)), body());

    private static final Map<Integer, Command> BY_CODE =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Command::code, command -> command));

    private final int code;
    private final Layout arguments;
    private final Layout result;

    Command(int set, int number, Layout arguments, Layout result) {
        this.code = (set << Byte.SIZE) | number;
        this.arguments = arguments;
        this.result = result;
    }

    public static Optional<Command> withCode(int code) {
        return Optional.ofNullable(BY_CODE.get(code));
    }

    /** As in {@link Packet#code}. */
    public int code() {
        return code;
    }

    public Layout arguments() {
        return arguments;
    }

    public Layout result() {
        return result;
    }

    /** Whether it runs code in a thread, which the JVM suspends again before it replies. */
    public boolean isInvocation() {
        return this == CLASS_INVOKE || this == CLASS_NEW_INSTANCE || this == INTERFACE_INVOKE || this == OBJECT_INVOKE;
    }
}
