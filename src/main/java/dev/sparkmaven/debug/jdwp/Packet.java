package dev.sparkmaven.debug.jdwp;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A packet whose body is not yet decoded.
 *
 * @param code the error code of a reply, or a command's set and number as {@code set << 8 | number}
 */
public record Packet(int id, boolean isReply, int code, ByteBuffer body) {
    public static final int HEADER_BYTES = 11;
    private static final int REPLY_FLAG = 0x80;

    public static Packet command(int id, Command command, Struct arguments) {
        return new Packet(id, false, command.code(), command.arguments().encode(arguments));
    }

    public static Packet reply(int id, Command command, Struct result) {
        return new Packet(id, true, ErrorCode.NONE, command.result().encode(result));
    }

    public static Packet error(int id, int errorCode) {
        return new Packet(id, true, errorCode, ByteBuffer.allocate(0));
    }

    /** Takes one packet from the buffer, or takes nothing and returns null if only part of it is there. */
    public static @Nullable Packet poll(ByteBuffer buffer, int maxBytes) {
        if (buffer.remaining() < Integer.BYTES) {
            return null;
        }
        int length = buffer.getInt(buffer.position());
        if (length < HEADER_BYTES || length > maxBytes) {
            throw JdwpException.malformed("a packet of " + Integer.toUnsignedString(length) + " bytes");
        }
        if (buffer.remaining() < length) {
            return null;
        }
        int id = buffer.position(buffer.position() + Integer.BYTES).getInt();
        boolean isReply = (buffer.get() & REPLY_FLAG) != 0;
        int code = Short.toUnsignedInt(buffer.getShort());
        byte[] body = new byte[length - HEADER_BYTES];
        buffer.get(body);
        return new Packet(id, isReply, code, ByteBuffer.wrap(body));
    }

    public Packet withId(int newId) {
        return new Packet(newId, isReply, code, body);
    }

    public ByteBuffer toBytes() {
        int length = HEADER_BYTES + body.remaining();
        return ByteBuffer.allocate(length)
                .putInt(length)
                .putInt(id)
                .put((byte) (isReply ? REPLY_FLAG : 0))
                .putShort((short) code)
                .put(body.duplicate())
                .flip();
    }
}
