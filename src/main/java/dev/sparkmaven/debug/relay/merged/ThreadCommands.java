package dev.sparkmaven.debug.relay.merged;

import static dev.sparkmaven.debug.jdwp.Keys.ANSWER;
import static dev.sparkmaven.debug.jdwp.Keys.COUNT;
import static dev.sparkmaven.debug.jdwp.Keys.GROUP;
import static dev.sparkmaven.debug.jdwp.Keys.NAME;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.STATUS;
import static dev.sparkmaven.debug.jdwp.Keys.SUBGROUPS;
import static dev.sparkmaven.debug.jdwp.Keys.SUSPEND_STATUS;
import static dev.sparkmaven.debug.jdwp.Keys.TAGGED_OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.Value;
import dev.sparkmaven.debug.relay.events.Suspensions;
import dev.sparkmaven.debug.relay.ids.Peer;
import dev.sparkmaven.debug.relay.ids.RelayIds;
import dev.sparkmaven.debug.relay.ids.Roster;
import dev.sparkmaven.debug.relay.ids.Router;
import dev.sparkmaven.debug.relay.ids.Translator;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.List;
import java.util.Map;

/** Threads and their groups: labelled, under one root, and still answering when their member has gone. */
final class ThreadCommands {
    private static final int ZOMBIE = 0;
    private static final Struct NO_ROWS = Struct.of(ROWS, List.of());
    private static final Struct NO_COUNT = Struct.of(COUNT, 0);

    /** Debuggers ask these of every thread they list, so a stalled member gives the answers of a dead one. */
    private static final Map<Command, Struct> LISTING_ANSWERS = Map.of(
            Command.THREAD_STATUS,
            Struct.of(STATUS, ZOMBIE).with(SUSPEND_STATUS, 0),
            Command.THREAD_GROUP,
            Struct.of(GROUP, RelayIds.ROOT_GROUP),
            Command.THREAD_SUSPEND_COUNT,
            NO_COUNT,
            Command.THREAD_SUSPEND,
            Struct.EMPTY);

    /** These a stalled member is waited for, since its user is looking at that very thread. */
    private static final Map<Command, Struct> STACK_ANSWERS = Map.of(
            Command.THREAD_FRAMES, NO_ROWS,
            Command.THREAD_FRAME_COUNT, NO_COUNT,
            Command.THREAD_OWNED_MONITORS, NO_ROWS,
            Command.THREAD_MONITOR_DEPTHS, NO_ROWS,
            Command.THREAD_CONTENDED_MONITOR, Struct.of(TAGGED_OBJECT, new Value(Value.OBJECT_TAG, 0)));

    private final Roster roster;
    private final Translator translator;
    private final Router router;
    private final Suspensions suspensions;

    ThreadCommands(Roster roster, Translator translator, Router router, Suspensions suspensions) {
        this.roster = roster;
        this.translator = translator;
        this.router = router;
        this.suspensions = suspensions;
    }

    void register(Handlers handlers) {
        LISTING_ANSWERS.forEach(
                (command, absent) -> handlers.on(command, arguments -> ask(command, arguments, absent)));
        STACK_ANSWERS.forEach((command, absent) -> handlers.on(
                command, arguments -> router.call(command, arguments).ifAbsent(() -> Promise.of(absent))));
        handlers.on(Command.THREAD_NAME, this::threadName);
        handlers.on(Command.THREAD_IS_VIRTUAL, this::isVirtual);
        handlers.on(Command.THREAD_RESUME, arguments -> {
            suspensions.letGo(arguments.get(THREAD));
            return ask(Command.THREAD_RESUME, arguments, Struct.EMPTY);
        });
        // jdb lists only the first top-level group.
        handlers.answer(
                Command.TOP_LEVEL_THREAD_GROUPS, arguments -> Struct.ofColumn(GROUP, List.of(RelayIds.ROOT_GROUP)));
        handlers.on(Command.GROUP_NAME, this::groupName);
        handlers.on(Command.GROUP_PARENT, this::parent);
        handlers.on(Command.GROUP_CHILDREN, this::children);
    }

    private Promise<Struct> ask(Command command, Struct arguments, Struct ifAbsent) {
        return router.routePatiently(arguments, peer -> translator.call(peer, command, arguments))
                .ifAbsent(() -> Promise.of(ifAbsent));
    }

    /** Members may be older than the JDK that the debugger was told of. */
    private Promise<Struct> isVirtual(Struct arguments) {
        Struct no = Struct.of(ANSWER, false);
        return ask(Command.THREAD_IS_VIRTUAL, arguments, no)
                .recover(failure ->
                        failure.code() == ErrorCode.NOT_IMPLEMENTED ? Promise.of(no) : Promise.failed(failure));
    }

    private Promise<Struct> threadName(Struct arguments) {
        long thread = arguments.get(THREAD);
        return router.routePatiently(
                        arguments,
                        peer -> name(peer, Command.THREAD_NAME, arguments).map(name -> {
                            peer.threadNames().replace(thread, name);
                            return name;
                        }))
                .ifAbsent(() -> Promise.of(roster.lastNameOf(thread)))
                .map(ThreadCommands::named);
    }

    private Promise<Struct> groupName(Struct arguments) {
        if (isRoot(arguments)) {
            return Promise.of(named("job"));
        }
        return router.routePatiently(arguments, peer -> name(peer, Command.GROUP_NAME, arguments))
                .ifAbsent(() -> Promise.of(""))
                .map(ThreadCommands::named);
    }

    private Promise<String> name(Peer peer, Command command, Struct arguments) {
        return translator.call(peer, command, arguments).map(result -> peer.labelled(result.get(NAME)));
    }

    private static Struct named(String name) {
        return Struct.of(NAME, name.isEmpty() ? "[gone]" : name);
    }

    private Promise<Struct> parent(Struct arguments) {
        Struct none = Struct.of(GROUP, 0L);
        if (isRoot(arguments)) {
            return Promise.of(none);
        }
        return ask(Command.GROUP_PARENT, arguments, none)
                .map(parent -> parent.equals(none) ? Struct.of(GROUP, RelayIds.ROOT_GROUP) : parent);
    }

    private Promise<Struct> children(Struct arguments) {
        if (isRoot(arguments)) {
            return roster.gather(peer -> translator.call(peer, Command.TOP_LEVEL_THREAD_GROUPS, Struct.EMPTY))
                    .map(tops -> NO_ROWS.with(
                            SUBGROUPS,
                            tops.stream()
                                    .flatMap(top -> top.column(GROUP).stream())
                                    .sorted()
                                    .toList()));
        }
        return ask(Command.GROUP_CHILDREN, arguments, NO_ROWS.with(SUBGROUPS, List.of()))
                .map(children -> {
                    roster.ownerOf(arguments.get(GROUP))
                            .ifPresent(peer -> children.column(THREAD).forEach(peer::noteThread));
                    return children;
                });
    }

    private static boolean isRoot(Struct arguments) {
        return arguments.get(GROUP) == RelayIds.ROOT_GROUP;
    }
}
