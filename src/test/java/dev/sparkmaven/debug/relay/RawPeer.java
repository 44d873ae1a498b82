package dev.sparkmaven.debug.relay;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.Packet;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.testing.Patience;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A socket to one of the relay's ports that sends exactly what a test says. */
final class RawPeer implements AutoCloseable {
    private static final byte[] HANDSHAKE = "JDWP-Handshake".getBytes(StandardCharsets.US_ASCII);

    private final Socket socket;
    private final DataInputStream in;
    private int lastId;

    private RawPeer(Socket socket) throws IOException {
        this.socket = socket;
        this.in = new DataInputStream(socket.getInputStream());
        socket.setSoTimeout((int) Patience.LIMIT.toMillis());
        socket.setTcpNoDelay(true);
    }

    static RawPeer connect(int port) throws IOException {
        return new RawPeer(new Socket(Cluster.LOOPBACK, port));
    }

    static RawPeer greeted(int port) throws IOException {
        RawPeer peer = connect(port);
        peer.sendHandshake();
        peer.awaitHandshake();
        return peer;
    }

    void sendHandshake() throws IOException {
        send(HANDSHAKE);
    }

    void awaitHandshake() throws IOException {
        assertThat(in.readNBytes(HANDSHAKE.length)).isEqualTo(HANDSHAKE);
    }

    void send(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    void send(Packet packet) throws IOException {
        send(packet.toBytes().array());
    }

    /** Ends what this side sends, and goes on reading. */
    void finish() throws IOException {
        socket.shutdownOutput();
    }

    Packet read() throws IOException {
        int length = in.readInt();
        ByteBuffer bytes = ByteBuffer.allocate(length).putInt(length).put(in.readNBytes(length - Integer.BYTES));
        return requireNonNull(Packet.poll(bytes.flip(), length));
    }

    /** Sends a command and returns its reply, skipping events. */
    Packet exchange(Packet command) throws IOException {
        send(command.withId(++lastId));
        Packet packet = readReply();
        assertThat(packet.id()).isEqualTo(lastId);
        return packet;
    }

    Packet readReply() throws IOException {
        Packet packet = read();
        while (!packet.isReply()) {
            packet = read();
        }
        return packet;
    }

    Struct ask(Command command, Struct arguments) throws IOException {
        Packet reply = exchange(Packet.command(0, command, arguments));
        assertThat(reply.code()).as("the error code of %s", command).isZero();
        return command.result().decode(reply.body());
    }

    /** Reads to the end, and says whether the relay closed the connection before the patience ran out. */
    boolean isHungUpOn() throws IOException {
        try {
            in.transferTo(OutputStream.nullOutputStream());
            return true;
        } catch (SocketTimeoutException e) {
            return false;
        } catch (SocketException reset) {
            return true;
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
