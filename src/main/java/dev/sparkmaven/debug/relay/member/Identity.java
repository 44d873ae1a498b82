package dev.sparkmaven.debug.relay.member;

import static dev.sparkmaven.debug.jdwp.Keys.FIELD_ID_SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.FLAGS;
import static dev.sparkmaven.debug.jdwp.Keys.FRAME_ID_SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.MAJOR;
import static dev.sparkmaven.debug.jdwp.Keys.METHOD_ID_SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT_ID_SIZE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE_ID_SIZE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Events;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.net.Promise;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a JVM that has just dialled says of itself.
 *
 * @param version its answer to {@link Command#VERSION}
 * @param capabilities one byte for each, as {@link Command#CAPABILITIES_NEW} gives them
 */
public record Identity(long mainThread, Struct version, ByteBuffer capabilities, Map<String, String> properties) {

    /** The answer to {@link Command#ID_SIZES} that the codec relies on, and that every 64-bit HotSpot gives. */
    public static final Struct ID_SIZES = Struct.of(FIELD_ID_SIZE, Long.BYTES)
            .with(METHOD_ID_SIZE, Long.BYTES)
            .with(OBJECT_ID_SIZE, Long.BYTES)
            .with(TYPE_ID_SIZE, Long.BYTES)
            .with(FRAME_ID_SIZE, Long.BYTES);

    private static final String COMMAND_PROPERTY = "sun.java.command";
    private static final String BUILD_PROPERTY = "java.runtime.version";
    private static final int FIRST_MODULAR_JDK = 9;
    private static final int FIRST_JDK_WITH_VIRTUAL_THREADS = 19;

    /** Waits for the JVM's start event and questions it, while it stays suspended. */
    public static Promise<Identity> read(Link link, String tokenProperty) {
        Promise<Events> started = new Promise<>();
        link.receiveEventsWith(started::complete);
        return started.then(events -> {
            if (!events.include(EventKind.VM_START)) {
                throw JdwpException.malformed("a first event that is not the JVM's start");
            }
            return Promise.each(List.of(Command.ID_SIZES, Command.VERSION, Command.CAPABILITIES_NEW), link::ask)
                    .then(answers -> {
                        if (!answers.get(0).equals(ID_SIZES)) {
                            throw JdwpException.malformed("ids that are not 8 bytes long");
                        }
                        Struct version = answers.get(1);
                        Set<String> wanted = Set.of(tokenProperty, COMMAND_PROPERTY, BUILD_PROPERTY);
                        return SystemProperties.read(link, wanted, version.get(MAJOR) < FIRST_MODULAR_JDK)
                                .map(found -> new Identity(
                                        events.thread(), version, answers.get(2).get(FLAGS), found));
                    });
        });
    }

    public String property(String name) {
        return properties.getOrDefault(name, "");
    }

    /** The main class and its arguments. */
    public String commandLine() {
        return property(COMMAND_PROPERTY);
    }

    /** JVMs of the same build have the same {@code java.*} classes. */
    public String build() {
        return property(BUILD_PROPERTY);
    }

    public boolean knowsVirtualThreads() {
        return version.get(MAJOR) >= FIRST_JDK_WITH_VIRTUAL_THREADS;
    }
}
