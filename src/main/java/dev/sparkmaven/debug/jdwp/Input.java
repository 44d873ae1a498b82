package dev.sparkmaven.debug.jdwp;

import java.nio.ByteBuffer;
import java.util.function.LongToIntFunction;

/** A cursor over a packet's body that never reads, or allocates, beyond what is there. */
final class Input {
    private final ByteBuffer bytes;
    private final LongToIntFunction fieldTags;

    Input(ByteBuffer bytes, LongToIntFunction fieldTags) {
        this.bytes = bytes.duplicate();
        this.fieldTags = fieldTags;
    }

    /** A big-endian number of up to eight bytes, not sign-extended. */
    long number(int width) {
        require(width);
        long number = 0;
        for (int i = 0; i < width; i++) {
            number = (number << Byte.SIZE) | Byte.toUnsignedInt(bytes.get());
        }
        return number;
    }

    /** The number of items that follow, each of which takes at least a byte. */
    int count() {
        int count = (int) number(Integer.BYTES);
        require(count);
        return count;
    }

    ByteBuffer bytes(long length) {
        require(length);
        ByteBuffer slice = bytes.slice(bytes.position(), (int) length);
        bytes.position(bytes.position() + (int) length);
        return slice;
    }

    int remaining() {
        return bytes.remaining();
    }

    int tagOfField(long field) {
        return fieldTags.applyAsInt(field);
    }

    private void require(long length) {
        if (length < 0 || length > bytes.remaining()) {
            throw JdwpException.malformed(length + " bytes wanted where " + bytes.remaining() + " are left");
        }
    }
}
