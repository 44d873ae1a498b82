package dev.sparkmaven.debug.jdwp;

import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongToIntFunction;

/** The items of a packet's body, in order. Writing takes them from a struct and ignores whatever else it holds. */
public final class Layout {
    static final LongToIntFunction NO_FIELDS = field -> {
        throw new JdwpException(ErrorCode.INVALID_FIELDID);
    };

    private final List<Key<?>> keys;

    private Layout(List<Key<?>> keys) {
        this.keys = keys;
    }

    static Layout body(Key<?>... keys) {
        return new Layout(List.of(keys));
    }

    /** A counted list of structs, under the key {@link Keys#ROWS}. */
    static Key<List<Struct>> rows(Key<?>... keys) {
        Layout row = body(keys);
        return rows(row::read, row::write);
    }

    /** Rows that each start with a byte, which chooses the layout of the rest. */
    static <K> Key<List<Struct>> rowsChosenBy(Key<K> selector, Function<K, Layout> layouts) {
        return rows(
                in -> {
                    Struct.Item<K> choice = readItem(in, selector);
                    return layouts.apply(choice.value()).read(in, new ArrayList<>(List.of(choice)));
                },
                (out, row) -> {
                    writeItem(out, selector, row);
                    layouts.apply(row.get(selector)).write(out, row);
                });
    }

    /** Rows of a field and its new value, which has no tag. */
    static Key<List<Struct>> fieldWrites() {
        return rows(
                in -> {
                    long field = FIELD.wire().read(in);
                    return Struct.of(FIELD, field).with(VALUE, Wires.readUntagged(in, in.tagOfField(field)));
                },
                (out, row) -> {
                    writeItem(out, FIELD, row);
                    Wires.writeUntagged(out, row.get(VALUE));
                });
    }

    /** Decodes a body that holds no writes to fields. */
    public Struct decode(ByteBuffer body) {
        return decode(body, NO_FIELDS);
    }

    /**
     * Decodes a whole body, or throws a {@link JdwpException}.
     *
     * @param fieldTags gives the first character of a field's descriptor, since values written to fields have no tag
     */
    public Struct decode(ByteBuffer body, LongToIntFunction fieldTags) {
        Input in = new Input(body, fieldTags);
        Struct struct = read(in);
        if (in.remaining() > 0) {
            throw JdwpException.malformed(in.remaining() + " bytes too many");
        }
        return struct;
    }

    public ByteBuffer encode(Struct struct) {
        Output out = new Output();
        write(out, struct);
        return out.finish();
    }

    private static Key<List<Struct>> rows(Function<Input, Struct> reader, BiConsumer<Output, Struct> writer) {
        return ROWS.writtenAs(Wires.repeated(new Wire<>(reader, writer, Struct::mapIds)));
    }

    private Struct read(Input in) {
        return read(in, new ArrayList<>(keys.size()));
    }

    private Struct read(Input in, List<Struct.Item<?>> items) {
        for (Key<?> key : keys) {
            items.add(readItem(in, key));
        }
        return new Struct(items);
    }

    private void write(Output out, Struct struct) {
        keys.forEach(key -> writeItem(out, key, struct));
    }

    private static <T> Struct.Item<T> readItem(Input in, Key<T> key) {
        return new Struct.Item<>(key, key.wire().read(in));
    }

    private static <T> void writeItem(Output out, Key<T> key, Struct struct) {
        key.wire().write(out, struct.get(key));
    }
}
