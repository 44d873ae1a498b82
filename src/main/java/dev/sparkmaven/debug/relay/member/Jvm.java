package dev.sparkmaven.debug.relay.member;

import static dev.sparkmaven.debug.jdwp.Keys.THREAD;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import dev.sparkmaven.debug.relay.net.Promise;

/** Something that answers JDWP commands. */
@FunctionalInterface
public interface Jvm {

    /** Fails with the reply's error code, or with {@code VM_DEAD} if no reply can come. */
    Promise<Struct> ask(Command command, Struct arguments);

    default Promise<Struct> ask(Command command) {
        return ask(command, Struct.EMPTY);
    }

    /** Undoes one suspension by events of the policy in the thread. */
    default Promise<Struct> resume(SuspendPolicy policy, long thread) {
        return switch (policy) {
            case NONE -> Promise.done();
            case EVENT_THREAD -> ask(Command.THREAD_RESUME, Struct.of(THREAD, thread));
            case ALL -> ask(Command.RESUME);
        };
    }
}
