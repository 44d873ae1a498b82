package dev.sparkmaven.debug.jdwp;

import org.jspecify.annotations.Nullable;

/** The name and Java type of an item in a {@link Struct}. All keys are in {@link Keys}. */
public final class Key<T> {
    private final String name;
    private final Wire<T> wire;

    Key(String name, Wire<T> wire) {
        this.name = name;
        this.wire = wire;
    }

    /** The same item as one particular layout writes it. */
    Key<T> writtenAs(Wire<T> otherWire) {
        return new Key<>(name, otherWire);
    }

    Wire<T> wire() {
        return wire;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key<?> key && name.equals(key.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
