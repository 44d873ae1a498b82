package dev.sparkmaven.debug.relay.net;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.function.Consumer;

/** Dials an address until someone there sends a JDWP handshake. */
public final class Dialer {
    private static final Duration RETRY = Duration.ofMillis(250);

    private final EventLoop loop;
    private final InetSocketAddress address;
    private final Consumer<Connection> answered;

    public Dialer(EventLoop loop, InetSocketAddress address, Consumer<Connection> answered) {
        this.loop = loop;
        this.address = address;
        this.answered = answered;
    }

    private void dial() {
        try {
            connect(SocketChannel.open());
        } catch (IOException e) {
            dialSoon();
        }
    }

    public void dialSoon() {
        loop.after(RETRY, this::dial);
    }

    private void connect(SocketChannel channel) {
        EventLoop.Handler attempt = new EventLoop.Handler() {
            @Override
            public void ready() throws IOException {
                if (channel.finishConnect()) {
                    awaitHandshake(channel);
                }
            }

            @Override
            public void abandon() {
                EventLoop.closeQuietly(channel);
                dialSoon();
            }
        };
        try {
            loop.register(channel, SelectionKey.OP_CONNECT, attempt);
            if (channel.connect(address)) {
                attempt.ready();
            }
        } catch (IOException e) {
            attempt.abandon();
        }
    }

    private void awaitHandshake(SocketChannel channel) throws IOException {
        // Dialling a closed local port can connect a socket to itself, which would keep the debugger off its port.
        if (channel.getLocalAddress().equals(channel.getRemoteAddress())) {
            throw new IOException("Connected to itself");
        }
        Connection connection = new Connection(loop, channel);
        connection.greeted().when(handshake -> answered.accept(connection), cause -> dialSoon());
    }
}
