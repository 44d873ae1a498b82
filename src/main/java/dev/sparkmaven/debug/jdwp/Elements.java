package dev.sparkmaven.debug.jdwp;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A run of array elements. Primitives stay packed, since there can be millions and none holds an id. */
public sealed interface Elements {

    int tag();

    /** Primitives as they are on the wire. */
    record Packed(int tag, int count, ByteBuffer bytes) implements Elements {}

    /** Objects, each with its own tag. */
    record References(int tag, List<Value> values) implements Elements {}

    /** Reads untagged elements as object ids, which only the array's type can tell from longs and doubles. */
    default Elements asReferences() {
        if (!(this instanceof Packed packed)) {
            return this;
        }
        Input in = new Input(packed.bytes(), Layout.NO_FIELDS);
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < packed.count(); i++) {
            values.add(new Value(Value.OBJECT_TAG, in.number(Long.BYTES)));
        }
        return new References(Value.OBJECT_TAG, List.copyOf(values));
    }
}
