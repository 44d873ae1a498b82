package dev.sparkmaven.debug.jdwp;

/**
 * A value of the debugged program.
 *
 * @param tag the first character of its type's descriptor, or JDWP's letter for a special kind of object
 * @param bits the primitive's bits, or the object's id
 */
public record Value(int tag, long bits) {
    public static final int OBJECT_TAG = 'L';

    public boolean isObject() {
        return isObject(tag);
    }

    public static boolean isObject(int tag) {
        return "L[stglc".indexOf(tag) >= 0;
    }

    static int width(int tag) {
        return switch (tag) {
            case 'V' -> 0;
            case 'B', 'Z' -> Byte.BYTES;
            case 'C', 'S' -> Short.BYTES;
            case 'I', 'F' -> Integer.BYTES;
            case 'J', 'D' -> Long.BYTES;
            default -> {
                if (!isObject(tag)) {
                    throw JdwpException.malformed("value tag " + tag);
                }
                yield Long.BYTES;
            }
        };
    }

    Value mapId(Id.Mapper mapper) {
        return isObject() ? new Value(tag, mapper.map(Id.Kind.OBJECT, bits)) : this;
    }
}
