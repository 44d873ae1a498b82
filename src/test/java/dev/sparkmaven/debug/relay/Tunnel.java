package dev.sparkmaven.debug.relay;

import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Forwards connections to a local port as an SSH tunnel would: late, and not for ever. */
final class Tunnel implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 100, Cluster.LOOPBACK);
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService postman = Executors.newSingleThreadScheduledExecutor(Tunnel::daemon);
    private final Duration oneWay;
    private volatile String cutAt;

    private interface SocketWork {
        void run() throws IOException;
    }

    Tunnel(int target, Duration roundTrip) throws IOException {
        this.oneWay = roundTrip.dividedBy(2);
        inBackground(() -> {
            while (true) {
                Socket near = server.accept();
                Socket far = new Socket(Cluster.LOOPBACK, target);
                inBackground(() -> forward(near, far));
                inBackground(() -> forward(far, near));
            }
        });
    }

    int port() {
        return server.getLocalPort();
    }

    /** From now on, a connection breaks when this text is about to pass through it. */
    void cutAt(String text) {
        cutAt = text;
    }

    @Override
    public void close() throws IOException {
        server.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void forward(Socket from, Socket to) throws IOException {
        sockets.add(from);
        try {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[16384];
            String recent = "";
            for (int count = from.getInputStream().read(buffer);
                    count >= 0;
                    count = from.getInputStream().read(buffer)) {
                byte[] chunk = Arrays.copyOf(buffer, count);
                recent = recent.substring(Math.max(0, recent.length() - 100))
                        + new String(chunk, StandardCharsets.ISO_8859_1);
                if (cutAt != null && recent.contains(cutAt)) {
                    break;
                }
                later(() -> to.getOutputStream().write(chunk));
            }
        } finally {
            later(() -> {
                to.close();
                from.close();
                sockets.remove(from);
            });
        }
    }

    private void later(SocketWork work) {
        postman.schedule(untilClosed(work), oneWay.toNanos(), TimeUnit.NANOSECONDS);
    }

    private static void inBackground(SocketWork work) {
        daemon(untilClosed(work)).start();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "tunnel");
        thread.setDaemon(true);
        return thread;
    }

    private static Runnable untilClosed(SocketWork work) {
        return () -> {
            try {
                work.run();
            } catch (IOException e) {
                // One end has closed, which is how all work here ends.
            }
        };
    }
}
