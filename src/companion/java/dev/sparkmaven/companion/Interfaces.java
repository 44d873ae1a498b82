package dev.sparkmaven.companion;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.Socket;

/** Chooses among the network interfaces of this machine. */
public final class Interfaces {

    private Interfaces() {}

    /** The one to listen on for calls to this host name: its own, or all if the name is translated on the way. */
    public static InetAddress serving(String host) throws IOException {
        InetAddress address = InetAddress.getByName(host);
        boolean own = address.isLoopbackAddress() || NetworkInterface.getByInetAddress(address) != null;
        return own ? address : new InetSocketAddress(0).getAddress();
    }

    /** This machine's address on the route to a server, which must accept a connection. */
    public static String towards(String host, int port) throws IOException {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(host, port), 10_000);
            return socket.getLocalAddress().getHostAddress();
        } catch (IOException e) {
            throw new IOException("cannot connect to " + host + ":" + port + " (" + e + ")", e);
        }
    }
}
