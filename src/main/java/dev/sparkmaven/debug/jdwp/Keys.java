package dev.sparkmaven.debug.jdwp;

import java.nio.ByteBuffer;
import java.util.List;

/** The items that {@link Command}, {@link EventKind} and {@link ModifierKind} arrange into layouts. */
public final class Keys {
    public static final Key<Long> OBJECT = new Key<>("object", Wires.id(Id.Kind.OBJECT));
    public static final Key<Long> THREAD = new Key<>("thread", Wires.id(Id.Kind.OBJECT));
    public static final Key<Long> GROUP = new Key<>("group", Wires.id(Id.Kind.OBJECT));
    public static final Key<Long> TYPE = new Key<>("type", Wires.id(Id.Kind.TYPE));
    public static final Key<Long> METHOD = new Key<>("method", Wires.id(Id.Kind.METHOD));
    public static final Key<Long> FIELD = new Key<>("field", Wires.id(Id.Kind.FIELD));
    public static final Key<Long> FRAME = new Key<>("frame", Wires.LONG);

    public static final Key<Value> VALUE = new Key<>("value", Wires.TAGGED);
    public static final Key<Value> TAGGED_OBJECT = new Key<>("taggedObject", Wires.TAGGED);
    public static final Key<Value> THROWN = new Key<>("thrown", Wires.TAGGED);
    public static final Key<Elements> ELEMENTS = new Key<>("elements", Wires.REGION);
    public static final Key<Location> LOCATION = new Key<>("location", Wires.PLACE);
    public static final Key<Location> CATCH_LOCATION = new Key<>("catchLocation", Wires.PLACE);

    public static final Key<String> NAME = new Key<>("name", Wires.STRING);
    public static final Key<String> SIGNATURE = new Key<>("signature", Wires.STRING);
    public static final Key<String> GENERIC_SIGNATURE = new Key<>("genericSignature", Wires.STRING);
    public static final Key<String> PATTERN = new Key<>("pattern", Wires.STRING);
    public static final Key<String> DESCRIPTION = new Key<>("description", Wires.STRING);
    public static final Key<String> VM_VERSION = new Key<>("vmVersion", Wires.STRING);
    public static final Key<List<String>> CLASS_PATH = new Key<>("classPath", Wires.repeated(Wires.STRING));
    public static final Key<List<String>> BOOT_PATH = new Key<>("bootPath", Wires.repeated(Wires.STRING));

    /** Bytecode, or the UTF-8 of a string of the program, which may be ill-formed and must not be repaired. */
    public static final Key<ByteBuffer> BYTES = new Key<>("bytes", Wires.BLOB);

    /** One byte for each capability. */
    public static final Key<ByteBuffer> FLAGS = new Key<>("flags", Wires.REST);

    public static final Key<Integer> TYPE_TAG = new Key<>("typeTag", Wires.BYTE);
    public static final Key<Integer> VALUE_TAG = new Key<>("valueTag", Wires.BYTE);
    public static final Key<Integer> STATUS = new Key<>("status", Wires.INT);
    public static final Key<Integer> SUSPEND_STATUS = new Key<>("suspendStatus", Wires.INT);
    public static final Key<Integer> MODIFIER_BITS = new Key<>("modifierBits", Wires.INT);
    public static final Key<Integer> MAJOR = new Key<>("major", Wires.INT);
    public static final Key<Integer> MINOR = new Key<>("minor", Wires.INT);
    public static final Key<Integer> COUNT = new Key<>("count", Wires.INT);
    public static final Key<Integer> FIRST = new Key<>("first", Wires.INT);
    public static final Key<Integer> LENGTH = new Key<>("length", Wires.INT);
    public static final Key<Integer> SLOT = new Key<>("slot", Wires.INT);
    public static final Key<Integer> LINE = new Key<>("line", Wires.INT);
    public static final Key<Integer> SIZE = new Key<>("size", Wires.INT);
    public static final Key<Integer> DEPTH = new Key<>("depth", Wires.INT);
    public static final Key<Integer> OPTIONS = new Key<>("options", Wires.INT);
    public static final Key<Integer> REQUEST = new Key<>("request", Wires.INT);
    public static final Key<Integer> FIELD_ID_SIZE = new Key<>("fieldIdSize", Wires.INT);
    public static final Key<Integer> METHOD_ID_SIZE = new Key<>("methodIdSize", Wires.INT);
    public static final Key<Integer> OBJECT_ID_SIZE = new Key<>("objectIdSize", Wires.INT);
    public static final Key<Integer> TYPE_ID_SIZE = new Key<>("typeIdSize", Wires.INT);
    public static final Key<Integer> FRAME_ID_SIZE = new Key<>("frameIdSize", Wires.INT);

    public static final Key<Long> START_INDEX = new Key<>("startIndex", Wires.LONG);
    public static final Key<Long> END_INDEX = new Key<>("endIndex", Wires.LONG);
    public static final Key<Long> TOTAL = new Key<>("total", Wires.LONG);
    public static final Key<Long> TIMEOUT = new Key<>("timeout", Wires.LONG);

    public static final Key<Boolean> ANSWER = new Key<>("answer", Wires.BOOLEAN);
    public static final Key<Boolean> CAUGHT = new Key<>("caught", Wires.BOOLEAN);
    public static final Key<Boolean> UNCAUGHT = new Key<>("uncaught", Wires.BOOLEAN);

    public static final Key<SuspendPolicy> POLICY = new Key<>("policy", Coded.wire(SuspendPolicy::values));
    public static final Key<EventKind> EVENT_KIND = new Key<>("eventKind", Coded.wire(EventKind::values));
    public static final Key<ModifierKind> MODIFIER_KIND = new Key<>("modifierKind", Coded.wire(ModifierKind::values));

    /** The one list of a struct. Each layout says what its rows hold. */
    public static final Key<List<Struct>> ROWS =
            new Key<>("rows", Wires.repeated(new Wire<>(in -> Struct.EMPTY, (out, row) -> {}, Struct::mapIds)));

    /** The second list of the reply that has two: a thread group's subgroups. */
    public static final Key<List<Long>> SUBGROUPS = new Key<>("subgroups", Wires.repeated(GROUP.wire()));

    private Keys() {}
}
