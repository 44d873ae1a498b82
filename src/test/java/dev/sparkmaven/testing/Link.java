package dev.sparkmaven.testing;

import dev.sparkmaven.host.Waiting;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A TCP link to a local port, which a test can measure, slow down, freeze or cut. */
public final class Link implements AutoCloseable {

    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final AtomicLong sent = new AtomicLong();
    private final AtomicLong busyUntil = new AtomicLong(System.nanoTime());
    private final long bitsPerSecond;
    private volatile boolean frozen;

    /** @param bitsPerSecond towards the port, for all connections together */
    public Link(int port, long bitsPerSecond) throws IOException {
        this.bitsPerSecond = bitsPerSecond;
        Waiting.inBackground("link", () -> {
            while (true) {
                Socket caller = server.accept();
                Socket callee = new Socket(InetAddress.getLoopbackAddress(), port);
                sockets.addAll(List.of(caller, callee));
                Waiting.inBackground("up", () -> copy(caller, callee, true));
                Waiting.inBackground("down", () -> copy(callee, caller, false));
            }
        });
    }

    private boolean copy(Socket from, Socket to, boolean upstream) throws IOException, InterruptedException {
        to.setTcpNoDelay(true);
        byte[] buffer = new byte[16 * 1024];
        try {
            for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
                if (upstream) {
                    sent.addAndGet(count);
                    long nanos = count * 8_000_000_000L / bitsPerSecond;
                    TimeUnit.NANOSECONDS.sleep(busyUntil.updateAndGet(
                                    until -> Math.max(until, System.nanoTime() - nanos) + nanos)
                            - System.nanoTime());
                }
                if (!frozen) {
                    to.getOutputStream().write(buffer, 0, count);
                }
            }
        } finally {
            if (!frozen) {
                to.close();
            }
        }
        return true;
    }

    public int port() {
        return server.getLocalPort();
    }

    public long bytesSent() {
        return sent.get();
    }

    /** From now on nothing arrives, and neither side is told. */
    public void freeze() {
        frozen = true;
    }

    /** Breaks the open connections. New ones still work. */
    public void cut() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        cut();
    }
}
