package dev.sparkmaven.debug.jdwp;

import static dev.sparkmaven.debug.jdwp.Keys.ROWS;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The decoded body of a packet, or one row of it: immutable, typed by its keys, and in wire order. */
public final class Struct {
    public static final Struct EMPTY = new Struct(List.of());

    private final List<Item<?>> items;

    record Item<T>(Key<T> key, T value) {
        Item<T> mapIds(Id.Mapper mapper) {
            return new Item<>(key, key.wire().mapIds(value, mapper));
        }

        @Override
        public String toString() {
            return key + "=" + value;
        }
    }

    Struct(List<Item<?>> items) {
        this.items = items;
    }

    public static <T> Struct of(Key<T> key, T value) {
        return EMPTY.with(key, value);
    }

    /** A struct of rows that each hold one item. */
    public static <T> Struct ofColumn(Key<T> key, Collection<T> values) {
        return of(ROWS, values.stream().map(value -> of(key, value)).toList());
    }

    public boolean has(Key<?> key) {
        return indexOf(key) >= 0;
    }

    @SuppressWarnings("unchecked") // Equal keys have the same type.
    public <T> T get(Key<T> key) {
        int index = indexOf(key);
        if (index < 0) {
            throw new IllegalArgumentException("No " + key + " in " + this);
        }
        return (T) items.get(index).value();
    }

    /** One item of every row. */
    public <T> List<T> column(Key<T> key) {
        return get(ROWS).stream().map(row -> row.get(key)).toList();
    }

    /** A copy with the item replaced, or added at the end. */
    public <T> Struct with(Key<T> key, T value) {
        List<Item<?>> changed = new ArrayList<>(items);
        int index = indexOf(key);
        if (index < 0) {
            changed.add(new Item<>(key, value));
        } else {
            changed.set(index, new Item<>(key, value));
        }
        return new Struct(changed);
    }

    /** Every id at any depth, null ids included. */
    public List<Id> ids() {
        List<Id> ids = new ArrayList<>();
        mapIds((kind, value) -> {
            ids.add(new Id(kind, value, ids.isEmpty() ? 0 : ownerAfter(ids.get(ids.size() - 1))));
            return value;
        });
        return ids;
    }

    /** A copy with new values for the {@link #ids}, in their order. */
    public Struct withIds(List<Long> replacements) {
        Iterator<Long> next = replacements.iterator();
        return mapIds((kind, value) -> next.next());
    }

    Struct mapIds(Id.Mapper mapper) {
        List<Item<?>> mapped = new ArrayList<>(items.size());
        for (Item<?> item : items) {
            mapped.add(item.mapIds(mapper));
        }
        return new Struct(mapped);
    }

    private static long ownerAfter(Id previous) {
        return previous.kind() == Id.Kind.TYPE ? previous.value() : previous.owner();
    }

    private int indexOf(Key<?> key) {
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).key().equals(key)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Struct struct && items.equals(struct.items);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }

    @Override
    public String toString() {
        return items.toString();
    }
}
