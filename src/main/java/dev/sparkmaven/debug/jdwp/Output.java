package dev.sparkmaven.debug.jdwp;

import java.nio.ByteBuffer;

/** A packet's body as it is written. */
final class Output {
    private ByteBuffer bytes = ByteBuffer.allocate(64);

    void number(int width, long number) {
        reserve(width);
        for (int i = width - 1; i >= 0; i--) {
            bytes.put((byte) (number >>> (i * Byte.SIZE)));
        }
    }

    void bytes(ByteBuffer more) {
        reserve(more.remaining());
        bytes.put(more.duplicate());
    }

    ByteBuffer finish() {
        return bytes.flip();
    }

    private void reserve(int length) {
        if (bytes.remaining() < length) {
            bytes = ByteBuffer.allocate(bytes.capacity() * 2 + length).put(bytes.flip());
        }
    }
}
