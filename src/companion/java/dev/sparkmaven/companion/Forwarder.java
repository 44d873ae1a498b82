package dev.sparkmaven.companion;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Semaphore;

/** Carries connections from a cluster into an SSH tunnel, whose end a default sshd opens on loopback only. */
public final class Forwarder {

    /** Each connection takes two threads, so strangers must not be able to open any number. */
    private static final Semaphore SLOTS = new Semaphore(2000);

    private Forwarder() {}

    /** Takes the address that the cluster dials, and the tunnel's port. */
    public static void main(String[] arguments) throws IOException {
        int tunnelPort = Integer.parseInt(arguments[1]);
        try (ServerSocket server = new ServerSocket(0, 200, Interfaces.serving(arguments[0]))) {
            Wire.send(Wire.Kind.SERVING, server.getLocalPort());
            while (true) {
                SLOTS.acquireUninterruptibly();
                Socket caller = server.accept();
                new Thread(() -> carry(caller, tunnelPort)).start();
            }
        }
    }

    private static void carry(Socket accepted, int tunnelPort) {
        try (Socket caller = accepted;
                Socket tunnel = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), tunnelPort)) {
            new Thread(() -> copy(tunnel, caller)).start();
            copy(caller, tunnel);
        } catch (IOException e) {
            Wire.send(Wire.Kind.NOTE, "The forwarder cannot enter the SSH tunnel: " + e);
        } finally {
            SLOTS.release();
        }
    }

    private static void copy(Socket from, Socket to) {
        try (Socket closedAtEnd = to) {
            closedAtEnd.setTcpNoDelay(true);
            byte[] buffer = new byte[16 * 1024];
            for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
                closedAtEnd.getOutputStream().write(buffer, 0, count);
            }
        } catch (IOException e) {
            // One side has gone, and closing the other tells it so.
        }
    }
}
