package dev.sparkmaven.debug.relay.ids;

import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.METHOD;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.Id;
import dev.sparkmaven.debug.jdwp.Key;

/** What differs between looking up methods and looking up fields. */
@SuppressWarnings("ImmutableEnumChecker") // Keys are immutable.
public enum SlotKind {
    METHODS(Command.TYPE_METHODS_GENERIC, METHOD, ErrorCode.INVALID_METHODID),
    FIELDS(Command.TYPE_FIELDS_GENERIC, FIELD, ErrorCode.INVALID_FIELDID);

    final Command listing;
    final Key<Long> key;
    final int errorIfUnknown;

    SlotKind(Command listing, Key<Long> key, int errorIfUnknown) {
        this.listing = listing;
        this.key = key;
        this.errorIfUnknown = errorIfUnknown;
    }

    static SlotKind of(Id id) {
        return id.kind() == Id.Kind.METHOD ? METHODS : FIELDS;
    }
}
