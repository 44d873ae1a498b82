package dev.sparkmaven.debug.relay.net;

import java.time.Duration;

/** What the relay grants to whoever connects. */
public final class Limits {
    /** For the 14 bytes of the handshake. */
    public static final Duration HANDSHAKE = Duration.ofSeconds(10);

    /** From connecting to showing the token. */
    public static final Duration IDENTIFICATION = Duration.ofSeconds(60);

    /** How long a member may be silent before the others go on without it. */
    public static final Duration PATIENCE = Duration.ofSeconds(5);

    /** Connections per port that have not yet shown what they are. Further ones wait in the kernel's queue. */
    public static final int STRANGERS = 128;

    public static final int STRANGER_PACKET_BYTES = 1 << 20;
    public static final int PACKET_BYTES = 64 << 20;

    /** What may pile up for a peer that does not read. */
    public static final int BACKLOG_BYTES = 2 * PACKET_BYTES;

    private Limits() {}
}
