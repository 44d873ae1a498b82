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
import static dev.sparkmaven.debug.jdwp.Keys.INSTANCE;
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
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.THROWN;
import static dev.sparkmaven.debug.jdwp.Keys.TOTAL;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE_ID_SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE_TAG;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE_TAG;
import static dev.sparkmaven.debug.jdwp.Keys.VM_VERSION;
import static dev.sparkmaven.debug.jdwp.Layout.fieldWrites;
import static dev.sparkmaven.debug.jdwp.Layout.of;
import static dev.sparkmaven.debug.jdwp.Layout.rows;
import static dev.sparkmaven.debug.jdwp.Layout.rowsChosenBy;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The table of commands up to JDK 25: set, number, arguments and result. */
@SuppressWarnings("ImmutableEnumChecker") // Layouts are immutable.
public enum Command {
    VERSION(1, 1, of(), of(DESCRIPTION, MAJOR, MINOR, VM_VERSION, NAME)),
    CLASSES_BY_SIGNATURE(1, 2, of(SIGNATURE), of(rows(TYPE_TAG, TYPE, STATUS))),
    ALL_CLASSES(1, 3, of(), of(rows(TYPE_TAG, TYPE, SIGNATURE, STATUS))),
    ALL_THREADS(1, 4, of(), of(rows(THREAD))),
    TOP_LEVEL_THREAD_GROUPS(1, 5, of(), of(rows(GROUP))),
    DISPOSE(1, 6, of(), of()),
    ID_SIZES(1, 7, of(), of(FIELD_ID_SIZE, METHOD_ID_SIZE, OBJECT_ID_SIZE, TYPE_ID_SIZE, FRAME_ID_SIZE)),
    SUSPEND(1, 8, of(), of()),
    RESUME(1, 9, of(), of()),
    EXIT(1, 10, of(STATUS), of()),
    CREATE_STRING(1, 11, of(BYTES), of(OBJECT)),
    CAPABILITIES(1, 12, of(), of(FLAGS)),
    CLASS_PATHS(1, 13, of(), of(NAME, CLASS_PATH, BOOT_PATH)),
    DISPOSE_OBJECTS(1, 14, of(rows(OBJECT, COUNT)), of()),
    HOLD_EVENTS(1, 15, of(), of()),
    RELEASE_EVENTS(1, 16, of(), of()),
    CAPABILITIES_NEW(1, 17, of(), of(FLAGS)),
    REDEFINE_CLASSES(1, 18, of(rows(TYPE, BYTES)), of()),
    SET_DEFAULT_STRATUM(1, 19, of(NAME), of()),
    ALL_CLASSES_GENERIC(1, 20, of(), of(rows(TYPE_TAG, TYPE, SIGNATURE, GENERIC_SIGNATURE, STATUS))),
    INSTANCE_COUNTS(1, 21, of(rows(TYPE)), of(rows(TOTAL))),
    ALL_MODULES(1, 22, of(), of(rows(OBJECT))),

    TYPE_SIGNATURE(2, 1, of(TYPE), of(SIGNATURE)),
    TYPE_LOADER(2, 2, of(TYPE), of(OBJECT)),
    TYPE_MODIFIERS(2, 3, of(TYPE), of(MODIFIER_BITS)),
    TYPE_FIELDS(2, 4, of(TYPE), of(rows(FIELD, NAME, SIGNATURE, MODIFIER_BITS))),
    TYPE_METHODS(2, 5, of(TYPE), of(rows(METHOD, NAME, SIGNATURE, MODIFIER_BITS))),
    TYPE_GET_VALUES(2, 6, of(TYPE, rows(FIELD)), of(rows(VALUE))),
    TYPE_SOURCE_FILE(2, 7, of(TYPE), of(NAME)),
    TYPE_NESTED_TYPES(2, 8, of(TYPE), of(rows(TYPE_TAG, TYPE))),
    TYPE_STATUS(2, 9, of(TYPE), of(STATUS)),
    TYPE_INTERFACES(2, 10, of(TYPE), of(rows(TYPE))),
    TYPE_CLASS_OBJECT(2, 11, of(TYPE), of(OBJECT)),
    TYPE_SOURCE_DEBUG_EXTENSION(2, 12, of(TYPE), of(BYTES)),
    TYPE_SIGNATURE_GENERIC(2, 13, of(TYPE), of(SIGNATURE, GENERIC_SIGNATURE)),
    TYPE_FIELDS_GENERIC(2, 14, of(TYPE), of(rows(FIELD, NAME, SIGNATURE, GENERIC_SIGNATURE, MODIFIER_BITS))),
    TYPE_METHODS_GENERIC(2, 15, of(TYPE), of(rows(METHOD, NAME, SIGNATURE, GENERIC_SIGNATURE, MODIFIER_BITS))),
    TYPE_INSTANCES(2, 16, of(TYPE, COUNT), of(rows(INSTANCE))),
    TYPE_CLASS_FILE_VERSION(2, 17, of(TYPE), of(MAJOR, MINOR)),
    TYPE_CONSTANT_POOL(2, 18, of(TYPE), of(COUNT, BYTES)),
    TYPE_MODULE(2, 19, of(TYPE), of(OBJECT)),

    CLASS_SUPERCLASS(3, 1, of(TYPE), of(TYPE)),
    CLASS_SET_VALUES(3, 2, of(TYPE, fieldWrites()), of()),
    CLASS_INVOKE(3, 3, of(TYPE, THREAD, METHOD, rows(VALUE), OPTIONS), of(VALUE, THROWN)),
    CLASS_NEW_INSTANCE(3, 4, of(TYPE, THREAD, METHOD, rows(VALUE), OPTIONS), of(VALUE, THROWN)),
    ARRAY_NEW_INSTANCE(4, 1, of(TYPE, LENGTH), of(VALUE)),
    INTERFACE_INVOKE(5, 1, of(TYPE, THREAD, METHOD, rows(VALUE), OPTIONS), of(VALUE, THROWN)),

    METHOD_LINE_TABLE(6, 1, of(TYPE, METHOD), of(START_INDEX, END_INDEX, rows(START_INDEX, LINE))),
    METHOD_VARIABLES(6, 2, of(TYPE, METHOD), of(COUNT, rows(START_INDEX, NAME, SIGNATURE, LENGTH, SLOT))),
    METHOD_BYTECODES(6, 3, of(TYPE, METHOD), of(BYTES)),
    METHOD_IS_OBSOLETE(6, 4, of(TYPE, METHOD), of(ANSWER)),
    METHOD_VARIABLES_GENERIC(
            6, 5, of(TYPE, METHOD), of(COUNT, rows(START_INDEX, NAME, SIGNATURE, GENERIC_SIGNATURE, LENGTH, SLOT))),

    OBJECT_TYPE(9, 1, of(OBJECT), of(TYPE_TAG, TYPE)),
    OBJECT_GET_VALUES(9, 2, of(OBJECT, rows(FIELD)), of(rows(VALUE))),
    OBJECT_SET_VALUES(9, 3, of(OBJECT, fieldWrites()), of()),
    OBJECT_MONITOR_INFO(9, 5, of(OBJECT), of(THREAD, COUNT, rows(THREAD))),
    OBJECT_INVOKE(9, 6, of(OBJECT, THREAD, TYPE, METHOD, rows(VALUE), OPTIONS), of(VALUE, THROWN)),
    OBJECT_DISABLE_COLLECTION(9, 7, of(OBJECT), of()),
    OBJECT_ENABLE_COLLECTION(9, 8, of(OBJECT), of()),
    OBJECT_IS_COLLECTED(9, 9, of(OBJECT), of(ANSWER)),
    OBJECT_REFERRERS(9, 10, of(OBJECT, COUNT), of(rows(INSTANCE))),
    STRING_VALUE(10, 1, of(OBJECT), of(BYTES)),

    THREAD_NAME(11, 1, of(THREAD), of(NAME)),
    THREAD_SUSPEND(11, 2, of(THREAD), of()),
    THREAD_RESUME(11, 3, of(THREAD), of()),
    THREAD_STATUS(11, 4, of(THREAD), of(STATUS, SUSPEND_STATUS)),
    THREAD_GROUP(11, 5, of(THREAD), of(GROUP)),
    THREAD_FRAMES(11, 6, of(THREAD, FIRST, LENGTH), of(rows(FRAME, LOCATION))),
    THREAD_FRAME_COUNT(11, 7, of(THREAD), of(COUNT)),
    THREAD_OWNED_MONITORS(11, 8, of(THREAD), of(rows(INSTANCE))),
    THREAD_CONTENDED_MONITOR(11, 9, of(THREAD), of(INSTANCE)),
    THREAD_STOP(11, 10, of(THREAD, OBJECT), of()),
    THREAD_INTERRUPT(11, 11, of(THREAD), of()),
    THREAD_SUSPEND_COUNT(11, 12, of(THREAD), of(COUNT)),
    THREAD_MONITOR_DEPTHS(11, 13, of(THREAD), of(rows(INSTANCE, DEPTH))),
    THREAD_FORCE_RETURN(11, 14, of(THREAD, VALUE), of()),
    THREAD_IS_VIRTUAL(11, 15, of(THREAD), of(ANSWER)),

    GROUP_NAME(12, 1, of(GROUP), of(NAME)),
    GROUP_PARENT(12, 2, of(GROUP), of(GROUP)),
    GROUP_CHILDREN(12, 3, of(GROUP), of(rows(THREAD), SUBGROUPS)),

    ARRAY_LENGTH(13, 1, of(OBJECT), of(LENGTH)),
    ARRAY_GET_VALUES(13, 2, of(OBJECT, FIRST, LENGTH), of(ELEMENTS)),
    ARRAY_SET_VALUES(13, 3, of(OBJECT, FIRST, ELEMENTS.writtenAs(Wires.UNTAGGED_REGION)), of()),
    LOADER_VISIBLE_CLASSES(14, 1, of(OBJECT), of(rows(TYPE_TAG, TYPE))),

    REQUEST_SET(15, 1, of(EVENT_KIND, POLICY, rowsChosenBy(MODIFIER_KIND, ModifierKind::layout)), of(REQUEST)),
    REQUEST_CLEAR(15, 2, of(EVENT_KIND, REQUEST), of()),
    REQUEST_CLEAR_BREAKPOINTS(15, 3, of(), of()),

    FRAME_GET_VALUES(16, 1, of(THREAD, FRAME, rows(SLOT, VALUE_TAG)), of(rows(VALUE))),
    FRAME_SET_VALUES(16, 2, of(THREAD, FRAME, rows(SLOT, VALUE)), of()),
    FRAME_THIS(16, 3, of(THREAD, FRAME), of(INSTANCE)),
    FRAME_POP(16, 4, of(THREAD, FRAME), of()),

    CLASS_OBJECT_TYPE(17, 1, of(OBJECT), of(TYPE_TAG, TYPE)),
    MODULE_NAME(18, 1, of(OBJECT), of(NAME)),
    MODULE_LOADER(18, 2, of(OBJECT), of(OBJECT)),

    /** The only command that a JVM sends. It gets no reply. */
    EVENTS(64, 100, of(POLICY, rowsChosenBy(EVENT_KIND, EventKind::layout)), of());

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
