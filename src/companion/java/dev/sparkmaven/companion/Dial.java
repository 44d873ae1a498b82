package dev.sparkmaven.companion;

import java.io.IOException;

/** Connects to a port, to show that this host can. */
public final class Dial {

    private Dial() {}

    /** Takes the host and the port. */
    public static void main(String[] arguments) throws IOException {
        Wire.send(Wire.Kind.ROUTE, Interfaces.towards(arguments[0], Integer.parseInt(arguments[1])));
    }
}
