package dev.sparkmaven.debug.relay.merged;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.relay.ids.Router;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The commands that need more than being routed by their ids. */
final class Handlers {
    private final Map<Command, Function<Struct, Promise<Struct>>> handlers = new HashMap<>();
    private final Router router;

    Handlers(Router router) {
        this.router = router;
    }

    void on(Command command, Function<Struct, Promise<Struct>> handler) {
        if (handlers.put(command, handler) != null) {
            throw new IllegalStateException("Two handlers for " + command);
        }
    }

    /** For what the relay knows by itself. */
    void answer(Command command, UnaryOperator<Struct> handler) {
        on(command, arguments -> Promise.of(handler.apply(arguments)));
    }

    Promise<Struct> run(Command command, Struct arguments) {
        Function<Struct, Promise<Struct>> handler = handlers.get(command);
        return handler == null ? router.call(command, arguments) : handler.apply(arguments);
    }
}
