package dev.sparkmaven.debug.jdwp;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;

/**
 * Random bytes in a shape that is written down apart from the codec's tables.
 *
 * <p>A shape has one letter for each item: b byte, z boolean, i int, l long, s string, o object, t type, m method, f
 * field, v tagged value, p location, w field and untagged value, r array region, u untagged array elements. Parentheses
 * hold the row of a counted list.
 */
final class Sample {
    private static final String TAGS = "BCDFIJSZL[stglc";
    private static final int[] WIDTHS = {1, 2, 8, 4, 4, 8, 2, 1, 8, 8, 8, 8, 8, 8, 8};
    private static final int FIRST_OBJECT_TAG = TAGS.indexOf('L');

    /** The id of a written field is its tag. */
    static final LongToIntFunction FIELD_TAGS = field -> (int) field;

    private final ByteBuffer bytes = ByteBuffer.allocate(8192);
    private final List<Id.Kind> ids = new ArrayList<>();
    private final Random random;

    Sample(Random random) {
        this.random = random;
    }

    ByteBuffer bytes() {
        return bytes.duplicate().flip();
    }

    List<Id.Kind> ids() {
        return ids;
    }

    Sample literal(int... values) {
        IntStream.of(values).forEach(value -> bytes.put((byte) value));
        return this;
    }

    Sample add(String shape) {
        for (int i = 0; i < shape.length(); i++) {
            if (shape.charAt(i) == '(') {
                int end = shape.indexOf(')', i);
                add(shape.substring(i + 1, end).repeat(count()));
                i = end;
            } else {
                item(shape.charAt(i));
            }
        }
        return this;
    }

    private void item(char letter) {
        int tag = random.nextInt(TAGS.length());
        switch (letter) {
            case 'b' -> noise(1);
            case 'z' -> literal(random.nextInt(2));
            case 'i' -> noise(4);
            case 'l' -> noise(8);
            case 's' -> {
                byte[] text = "aé€😀".repeat(random.nextInt(3)).getBytes(StandardCharsets.UTF_8);
                bytes.putInt(text.length).put(text);
            }
            case 'o' -> id(Id.Kind.OBJECT);
            case 't' -> id(Id.Kind.TYPE);
            case 'm' -> id(Id.Kind.METHOD);
            case 'f' -> id(Id.Kind.FIELD);
            case 'p' -> add("btml");
            case 'v' -> literal(TAGS.charAt(tag)).untagged(tag);
            case 'w' -> {
                bytes.putLong(TAGS.charAt(tag));
                ids.add(Id.Kind.FIELD);
                untagged(tag);
            }
            case 'r' -> region(tag);
            case 'u' -> noise(count() * WIDTHS[tag]);
            default -> throw new IllegalArgumentException("No such item: " + letter);
        }
    }

    private void region(int tag) {
        literal(TAGS.charAt(tag));
        for (int left = count(); left > 0; left--) {
            if (tag >= FIRST_OBJECT_TAG) {
                literal('s');
            }
            untagged(tag);
        }
    }

    private void untagged(int tag) {
        if (tag >= FIRST_OBJECT_TAG) {
            id(Id.Kind.OBJECT);
        } else {
            noise(WIDTHS[tag]);
        }
    }

    private int count() {
        int count = random.nextInt(4);
        bytes.putInt(count);
        return count;
    }

    private void id(Id.Kind kind) {
        ids.add(kind);
        noise(8);
    }

    private void noise(int length) {
        literal(random.ints(length).toArray());
    }
}
