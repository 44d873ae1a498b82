package dev.sparkmaven.debug.relay.ids;

import static dev.sparkmaven.debug.jdwp.Keys.NAME;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;

import dev.sparkmaven.debug.jdwp.Struct;

/** A method or field, in the terms that are the same in every copy of its class. */
record Slot(String name, String descriptor) {

    static Slot of(Struct row) {
        return new Slot(row.get(NAME), row.get(SIGNATURE));
    }
}
