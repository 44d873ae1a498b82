package dev.sparkmaven.debug.relay.net;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.function.Function;

/** A listening port that bounds the number of strangers on it. */
public final class Acceptor {
    private static final int KERNEL_QUEUE = 1024;
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);

    private final EventLoop loop;
    private final ServerSocketChannel channel;
    private final SelectionKey key;
    private final Function<Connection, Promise<?>> vetting;
    private int strangers;

    /**
     * Binds the port.
     *
     * @param vetting takes each connection, which counts as a stranger until the promise settles
     */
    public Acceptor(EventLoop loop, InetSocketAddress address, Function<Connection, Promise<?>> vetting)
            throws IOException {
        this.loop = loop;
        this.vetting = vetting;
        this.channel = ServerSocketChannel.open();
        this.key = loop.register(channel, SelectionKey.OP_ACCEPT, new EventLoop.Handler() {
            @Override
            public void ready() throws IOException {
                accept();
            }

            /** Running out of descriptors passes, so the port stays open. */
            @Override
            public void abandon() {
                key.interestOps(0);
                loop.after(PAUSE_AFTER_FAILURE, () -> countStrangers(0));
            }
        });
        channel.bind(address, KERNEL_QUEUE);
    }

    public int port() {
        return channel.socket().getLocalPort();
    }

    private void accept() throws IOException {
        SocketChannel socket = channel.accept();
        if (socket == null) {
            return;
        }
        try {
            Promise<?> vetted = vetting.apply(new Connection(loop, socket));
            countStrangers(1);
            vetted.whenSettled(() -> countStrangers(-1));
        } catch (IOException e) {
            EventLoop.closeQuietly(socket);
        }
    }

    /** Turning a connection away could kill a JVM, which exits if its handshake fails. So it waits instead. */
    private void countStrangers(int change) {
        strangers += change;
        key.interestOps(strangers < Limits.STRANGERS ? SelectionKey.OP_ACCEPT : 0);
    }
}
