package dev.sparkmaven.debug.jdwp;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;

/** The kinds of item that packets are made of. */
final class Wires {
    static final Wire<Integer> BYTE = integer(Byte.BYTES);
    static final Wire<Integer> INT = integer(Integer.BYTES);
    static final Wire<Long> LONG =
            Wire.withoutIds(in -> in.number(Long.BYTES), (out, number) -> out.number(Long.BYTES, number));
    static final Wire<Boolean> BOOLEAN =
            Wire.withoutIds(in -> BYTE.read(in) != 0, (out, flag) -> BYTE.write(out, flag ? 1 : 0));

    static final Wire<ByteBuffer> BLOB = Wire.withoutIds(in -> in.bytes(in.count()), (out, bytes) -> {
        INT.write(out, bytes.remaining());
        out.bytes(bytes);
    });
    static final Wire<ByteBuffer> REST = Wire.withoutIds(in -> in.bytes(in.remaining()), Output::bytes);
    static final Wire<String> STRING = Wire.withoutIds(
            in -> StandardCharsets.UTF_8.decode(BLOB.read(in)).toString(),
            (out, text) -> BLOB.write(out, StandardCharsets.UTF_8.encode(text)));

    static final Wire<Value> TAGGED = new Wire<>(
            in -> readUntagged(in, BYTE.read(in)),
            (out, value) -> {
                BYTE.write(out, value.tag());
                writeUntagged(out, value);
            },
            Value::mapId);

    static final Wire<Location> PLACE = new Wire<>(
            in -> new Location(BYTE.read(in), LONG.read(in), LONG.read(in), LONG.read(in)),
            (out, place) -> {
                BYTE.write(out, place.typeTag());
                LONG.write(out, place.type());
                LONG.write(out, place.method());
                LONG.write(out, place.index());
            },
            (place, mapper) -> new Location(
                    place.typeTag(),
                    mapper.map(Id.Kind.TYPE, place.type()),
                    mapper.map(Id.Kind.METHOD, place.method()),
                    place.index()));

    /** Elements as a JVM sends them: after their common tag, and objects each with their own. */
    static final Wire<Elements> REGION = new Wire<>(Wires::readRegion, Wires::writeRegion, Wires::mapElements);

    /** Elements as a debugger sends them. They end the packet, so their width follows from their number. */
    static final Wire<Elements> UNTAGGED_REGION = new Wire<>(
            Wires::readUntaggedRegion,
            (out, elements) -> writeElements(out, elements, Wires::writeUntagged),
            Wires::mapElements);

    private Wires() {}

    static Wire<Long> id(Id.Kind kind) {
        return new Wire<>(LONG.reader(), LONG.writer(), (id, mapper) -> mapper.map(kind, id));
    }

    static <T> Wire<List<T>> repeated(Wire<T> item) {
        return new Wire<>(
                in -> {
                    List<T> items = new ArrayList<>();
                    for (int left = in.count(); left > 0; left--) {
                        items.add(item.read(in));
                    }
                    return Collections.unmodifiableList(items);
                },
                (out, items) -> {
                    INT.write(out, items.size());
                    items.forEach(each -> item.write(out, each));
                },
                (items, mapper) ->
                        items.stream().map(each -> item.mapIds(each, mapper)).toList());
    }

    static Value readUntagged(Input in, int tag) {
        return new Value(tag, in.number(Value.width(tag)));
    }

    static void writeUntagged(Output out, Value value) {
        out.number(Value.width(value.tag()), value.bits());
    }

    private static Wire<Integer> integer(int width) {
        return Wire.withoutIds(in -> (int) in.number(width), (out, number) -> out.number(width, number));
    }

    private static Elements readRegion(Input in) {
        int tag = BYTE.read(in);
        if (Value.isObject(tag)) {
            return new Elements.References(tag, repeated(TAGGED).read(in));
        }
        int count = in.count();
        return new Elements.Packed(tag, count, in.bytes((long) count * Value.width(tag)));
    }

    private static Elements readUntaggedRegion(Input in) {
        int count = in.count();
        int tag = switch (count == 0 ? Byte.BYTES : in.remaining() / count) {
            case Byte.BYTES -> 'B';
            case Short.BYTES -> 'S';
            case Integer.BYTES -> 'I';
            default -> 'J';
        };
        return new Elements.Packed(tag, count, in.bytes((long) count * Value.width(tag)));
    }

    private static void writeRegion(Output out, Elements elements) {
        BYTE.write(out, elements.tag());
        writeElements(out, elements, TAGGED.writer());
    }

    private static void writeElements(Output out, Elements elements, BiConsumer<Output, Value> referenceWriter) {
        if (elements instanceof Elements.Packed packed) {
            INT.write(out, packed.count());
            out.bytes(packed.bytes());
        } else if (elements instanceof Elements.References references) {
            INT.write(out, references.values().size());
            references.values().forEach(value -> referenceWriter.accept(out, value));
        }
    }

    private static Elements mapElements(Elements elements, Id.Mapper mapper) {
        return elements instanceof Elements.References references
                ? new Elements.References(references.tag(), repeated(TAGGED).mapIds(references.values(), mapper))
                : elements;
    }
}
