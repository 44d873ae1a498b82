package dev.sparkmaven.debug.relay.net;

import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.jdwp.Struct;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** A socket that speaks JDWP: first the handshake, then packets. A peer that breaks the rules is disconnected. */
public final class Connection {
    private static final ByteBuffer HANDSHAKE = StandardCharsets.US_ASCII.encode("JDWP-Handshake");
    private static final int BUFFER_BYTES = 16 << 10;
    private static final int PACKETS_PER_WRITE = 256;

    private final EventLoop loop;
    private final SocketChannel channel;
    private final SelectionKey key;
    private final Promise<Struct> greeted = new Promise<>();
    private final Promise<Struct> closed = new Promise<>();
    private final Queue<ByteBuffer> outgoing = new ArrayDeque<>(1);
    private ByteBuffer incoming = ByteBuffer.allocate(BUFFER_BYTES);
    private long backlogBytes;
    private long lastHeard = System.nanoTime();
    private int maxPacketBytes = Limits.STRANGER_PACKET_BYTES;
    private Consumer<Packet> receiver = packet -> close();

    Connection(EventLoop loop, SocketChannel channel) throws IOException {
        this.loop = loop;
        this.channel = channel;
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
        channel.setOption(StandardSocketOptions.SO_KEEPALIVE, true);
        this.key = loop.register(channel, SelectionKey.OP_READ, new EventLoop.Handler() {
            @Override
            public void ready() throws IOException {
                if (!outgoing.isEmpty()) {
                    loop.flushSoon(Connection.this);
                }
                read();
            }

            @Override
            public void abandon() {
                close();
            }
        });
        loop.unlessSettled(greeted, Limits.HANDSHAKE, this::close);
    }

    /** Sends this side's handshake. The side that plays the debugger goes first, whoever dialled. */
    public void greet() {
        enqueue(HANDSHAKE.duplicate());
    }

    /** Completes with the peer's handshake, and fails if the connection closes before. */
    public Promise<Struct> greeted() {
        return greeted;
    }

    public Promise<Struct> closed() {
        return closed;
    }

    public void receiveWith(Consumer<Packet> newReceiver) {
        receiver = newReceiver;
    }

    /** Lifts the limit on packets from that of a stranger to that of a member or debugger. */
    public void trust() {
        maxPacketBytes = Limits.PACKET_BYTES;
    }

    public Duration silence() {
        return Duration.ofNanos(System.nanoTime() - lastHeard);
    }

    public void send(Packet packet) {
        enqueue(packet.toBytes());
    }

    /** Sends what the socket takes at once, and closes it. */
    public void close() {
        if (!channel.isOpen()) {
            return;
        }
        write();
        EventLoop.closeQuietly(channel);
        outgoing.clear();
        greeted.fail(new JdwpException(ErrorCode.VM_DEAD));
        closed.complete(Struct.EMPTY);
    }

    void flush() {
        if (!channel.isOpen()) {
            return;
        }
        if (!write()) {
            // A JVM that exits leaves last words to be read, and reading then finds the end.
            outgoing.clear();
            backlogBytes = 0;
        }
        if (backlogBytes > Limits.BACKLOG_BYTES) {
            close();
        } else {
            key.interestOps(SelectionKey.OP_READ | (outgoing.isEmpty() ? 0 : SelectionKey.OP_WRITE));
        }
    }

    private void enqueue(ByteBuffer bytes) {
        if (channel.isOpen()) {
            outgoing.add(bytes);
            backlogBytes += bytes.remaining();
            loop.flushSoon(this);
        }
    }

    /** Returns false if the socket is broken. */
    private boolean write() {
        try {
            long written = 1;
            while (written > 0 && !outgoing.isEmpty()) {
                written =
                        channel.write(outgoing.stream().limit(PACKETS_PER_WRITE).toArray(ByteBuffer[]::new));
                backlogBytes -= written;
                while (!outgoing.isEmpty() && !outgoing.element().hasRemaining()) {
                    outgoing.remove();
                }
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private void read() throws IOException {
        int count = channel.read(incoming);
        if (count < 0) {
            close();
        } else if (count > 0) {
            lastHeard = System.nanoTime();
            incoming.flip();
            if (greeted.isSettled() || readHandshake()) {
                readPackets();
            }
            makeRoom();
        }
    }

    private boolean readHandshake() {
        int length = Math.min(incoming.remaining(), HANDSHAKE.remaining());
        if (!incoming.slice(0, length).equals(HANDSHAKE.slice(0, length))) {
            throw JdwpException.malformed("the handshake");
        }
        if (length == HANDSHAKE.remaining()) {
            incoming.position(length);
            greeted.complete(Struct.EMPTY);
        }
        return greeted.isSettled();
    }

    private void readPackets() {
        while (channel.isOpen()) {
            Packet packet = Packet.poll(incoming, maxPacketBytes);
            if (packet == null) {
                return;
            }
            receiver.accept(packet);
        }
    }

    /** The buffer grows with the bytes that arrive, never with the length that a header claims. */
    private void makeRoom() {
        if (incoming.remaining() == incoming.capacity()) {
            incoming = ByteBuffer.allocate(incoming.capacity() * 2).put(incoming);
        } else if (!incoming.hasRemaining() && incoming.capacity() > BUFFER_BYTES) {
            incoming = ByteBuffer.allocate(BUFFER_BYTES);
        } else if (incoming.position() == 0) {
            incoming.position(incoming.limit()).limit(incoming.capacity());
        } else {
            incoming.compact();
        }
    }
}
