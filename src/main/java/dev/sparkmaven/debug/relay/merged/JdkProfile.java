package dev.sparkmaven.debug.relay.merged;

import static dev.sparkmaven.debug.jdwp.Keys.FLAGS;
import static dev.sparkmaven.debug.jdwp.Keys.MAJOR;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.member.Identity;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The JVM that the relay claims to be: the oldest version and the common capabilities of the members so far. */
public final class JdkProfile {
    /** The older Capabilities command lists the first of those that the newer one does. */
    private static final int OLD_CAPABILITIES = 7;

    private Struct version = Struct.EMPTY;
    private byte[] capabilities = new byte[0];

    public void include(Identity member) {
        ByteBuffer flags = member.capabilities().slice();
        if (!isKnown()) {
            capabilities = new byte[flags.remaining()];
            Arrays.fill(capabilities, (byte) 1);
        }
        if (!isKnown() || member.version().get(MAJOR) < version.get(MAJOR)) {
            version = member.version();
        }
        for (int i = 0; i < capabilities.length; i++) {
            if (i >= flags.remaining() || flags.get(i) == 0) {
                capabilities[i] = 0;
            }
        }
    }

    public boolean isKnown() {
        return !version.equals(Struct.EMPTY);
    }

    void register(Handlers handlers) {
        handlers.answer(Command.VERSION, arguments -> version);
        handlers.answer(Command.ID_SIZES, arguments -> Identity.ID_SIZES);
        handlers.answer(Command.CAPABILITIES, arguments -> flags(OLD_CAPABILITIES));
        handlers.answer(Command.CAPABILITIES_NEW, arguments -> flags(capabilities.length));
    }

    private Struct flags(int count) {
        return Struct.of(FLAGS, ByteBuffer.wrap(Arrays.copyOf(capabilities, count)));
    }
}
