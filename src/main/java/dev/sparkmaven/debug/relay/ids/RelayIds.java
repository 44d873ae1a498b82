package dev.sparkmaven.debug.relay.ids;

import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.JdwpException;

/**
 * How the ids that a debugger sees are put together. Each starts with a member's number, where 0 is the relay itself.
 * Null is 0 everywhere.
 *
 * <pre>
 * object           member (16 bits), the member's own id (36)
 * type             member (16), the type's number in that member (25)
 * method or field  type (41), the number of its name and descriptor (22)
 * </pre>
 *
 * <p>Object ids stay below 2^53, because VS Code keeps thread ids in JavaScript numbers.
 */
public final class RelayIds {
    public static final int RELAY = 0;
    public static final int MAX_MEMBER = (1 << 16) - 1;

    /** The made-up thread group above those of all members. */
    public static final long ROOT_GROUP = 1;

    private static final int OBJECT_BITS = 36;
    private static final int TYPE_BITS = 25;
    private static final int SLOT_BITS = 22;

    private RelayIds() {}

    public static long object(int member, long localId) {
        return localId == 0 ? 0 : join(member, localId, OBJECT_BITS);
    }

    public static int memberOfObject(long object) {
        return (int) (object >>> OBJECT_BITS);
    }

    public static long localObject(long object) {
        return low(object, OBJECT_BITS);
    }

    public static int memberOfType(long type) {
        return (int) (type >>> TYPE_BITS);
    }

    public static long typeOfSlot(long slot) {
        return slot >>> SLOT_BITS;
    }

    /** The method or field of the same name and descriptor in another type. */
    public static long movedSlot(long slot, long type) {
        return slot(type, slotNumber(slot));
    }

    static long type(int member, int number) {
        return join(member, number, TYPE_BITS);
    }

    static int typeNumber(long type) {
        return (int) low(type, TYPE_BITS);
    }

    static long slot(long type, int number) {
        return join(type, number, SLOT_BITS);
    }

    static int slotNumber(long slot) {
        return (int) low(slot, SLOT_BITS);
    }

    private static long join(long high, long low, int lowBits) {
        if (low >>> lowBits != 0) {
            throw new JdwpException(ErrorCode.INTERNAL);
        }
        return (high << lowBits) | low;
    }

    private static long low(long id, int bits) {
        return id & ((1L << bits) - 1);
    }
}
