package dev.sparkmaven.debug.relay.events;

import static dev.sparkmaven.debug.jdwp.Keys.COUNT;
import static dev.sparkmaven.debug.jdwp.Keys.EVENT_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.LOCATION;
import static dev.sparkmaven.debug.jdwp.Keys.METHOD;
import static dev.sparkmaven.debug.jdwp.Keys.MODIFIER_KIND;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.PATTERN;
import static dev.sparkmaven.debug.jdwp.Keys.POLICY;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.THREAD;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;

import dev.sparkmaven.debug.jdwp.EventKind;
import dev.sparkmaven.debug.jdwp.Id;
import dev.sparkmaven.debug.jdwp.Location;
import dev.sparkmaven.debug.jdwp.ModifierKind;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.SuspendPolicy;
import dev.sparkmaven.debug.relay.ids.RelayIds;
import dev.sparkmaven.debug.relay.ids.SharedTypes;
import dev.sparkmaven.debug.relay.ids.Signatures;
import dev.sparkmaven.debug.relay.member.Identity;
import dev.sparkmaven.debug.relay.net.Promise;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** An event request as the debugger made it: kind, policy and modifiers. */
record RequestSpec(Struct arguments) {
    private static final Set<ModifierKind> PATTERNS = Set.of(ModifierKind.CLASS_MATCH, ModifierKind.CLASS_EXCLUDE);

    EventKind kind() {
        return arguments.get(EVENT_KIND);
    }

    SuspendPolicy policy() {
        return arguments.get(POLICY);
    }

    /** The member whose thread or object it names, or {@link RelayIds#RELAY} if it applies to all. */
    int member() {
        return arguments.ids().stream()
                .filter(id -> id.kind() == Id.Kind.OBJECT)
                .map(id -> RelayIds.memberOfObject(id.value()))
                .filter(member -> member != RelayIds.RELAY)
                .findFirst()
                .orElse(RelayIds.RELAY);
    }

    /** The type whose every copy needs a request of its own, or 0. A step has one, whatever its filters. */
    long anchor() {
        if (kind() == EventKind.SINGLE_STEP) {
            return 0;
        }
        return arguments.ids().stream()
                .filter(id -> id.kind() == Id.Kind.TYPE && id.value() != 0)
                .map(Id::value)
                .findFirst()
                .orElse(0L);
    }

    /** What identifies the code at its place: the method's line table, or for a shared type the type itself. */
    Promise<Struct> code(LongFunction<Promise<Struct>> lineTables) {
        return method().map(method -> SharedTypes.isShared(anchor())
                        ? Promise.of(Struct.of(TYPE, anchor()))
                        : lineTables.apply(method))
                .orElseGet(Promise::done);
    }

    /** The method of the anchor in which it names a place, if any. */
    private Optional<Long> method() {
        return modifiers(ModifierKind.LOCATION_ONLY)
                .map(modifier -> modifier.get(LOCATION))
                .filter(place -> place.type() == anchor())
                .map(Location::method)
                .findFirst();
    }

    /** The one hit to report, if the relay must count because hits come from several requests; or else 0. */
    int countInRelay() {
        boolean single = member() != RelayIds.RELAY && anchor() == 0;
        return single
                ? 0
                : modifiers(ModifierKind.HIT_COUNT)
                        .map(modifier -> modifier.get(COUNT))
                        .findFirst()
                        .orElse(0);
    }

    /** The same request for another copy of the anchor. */
    RequestSpec movedTo(long copy) {
        long anchor = anchor();
        return new RequestSpec(arguments.withIds(arguments.ids().stream()
                .map(id -> switch (id.kind()) {
                    case OBJECT -> id.value();
                    case TYPE -> id.value() == anchor && anchor != 0 ? copy : id.value();
                    case METHOD, FIELD ->
                        RelayIds.typeOfSlot(id.value()) == anchor ? RelayIds.movedSlot(id.value(), copy) : id.value();
                })
                .toList()));
    }

    /** The arguments without the modifiers that the relay applies, or that the member does not know. */
    Struct argumentsFor(Identity member) {
        boolean counted = countInRelay() > 0;
        return arguments.with(
                ROWS,
                arguments.get(ROWS).stream()
                        .filter(modifier -> switch (modifier.get(MODIFIER_KIND)) {
                            case HIT_COUNT -> !counted;
                            case PLATFORM_THREADS_ONLY -> member.knowsVirtualThreads();
                            default -> true;
                        })
                        .toList());
    }

    /** Whether a made-up event passes the filters. Filters that only a JVM can judge pass nothing. */
    boolean admits(Struct event) {
        return kind() == event.get(EVENT_KIND)
                && arguments.get(ROWS).stream().allMatch(modifier -> passes(event, modifier));
    }

    private static boolean passes(Struct event, Struct modifier) {
        ModifierKind kind = modifier.get(MODIFIER_KIND);
        if (PATTERNS.contains(kind)) {
            return event.has(SIGNATURE)
                    && matches(modifier.get(PATTERN), Signatures.className(event.get(SIGNATURE)))
                            == (kind == ModifierKind.CLASS_MATCH);
        }
        return kind == ModifierKind.PLATFORM_THREADS_ONLY
                || (kind == ModifierKind.THREAD_ONLY && modifier.get(THREAD).equals(event.get(THREAD)));
    }

    private static boolean matches(String pattern, String className) {
        if (pattern.startsWith("*")) {
            return className.endsWith(pattern.substring(1));
        }
        return pattern.endsWith("*")
                ? className.startsWith(pattern.substring(0, pattern.length() - 1))
                : className.equals(pattern);
    }

    private Stream<Struct> modifiers(ModifierKind kind) {
        return arguments.get(ROWS).stream().filter(modifier -> modifier.get(MODIFIER_KIND) == kind);
    }
}
