package dev.sparkmaven.debug.relay.member;

import static dev.sparkmaven.debug.jdwp.Keys.BYTES;
import static dev.sparkmaven.debug.jdwp.Keys.FIELD;
import static dev.sparkmaven.debug.jdwp.Keys.FIRST;
import static dev.sparkmaven.debug.jdwp.Keys.LENGTH;
import static dev.sparkmaven.debug.jdwp.Keys.NAME;
import static dev.sparkmaven.debug.jdwp.Keys.OBJECT;
import static dev.sparkmaven.debug.jdwp.Keys.ROWS;
import static dev.sparkmaven.debug.jdwp.Keys.SIGNATURE;
import static dev.sparkmaven.debug.jdwp.Keys.TYPE;
import static dev.sparkmaven.debug.jdwp.Keys.VALUE;

import dev.sparkmaven.debug.jdwp.Command;
import dev.sparkmaven.debug.jdwp.ErrorCode;
import dev.sparkmaven.debug.jdwp.Id;
import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Struct;
import dev.sparkmaven.debug.jdwp.Value;
import dev.sparkmaven.debug.relay.net.Promise;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads a suspended JVM's system properties by walking the fields of {@code System.props}. This runs no code there, and
 * takes about a dozen round trips, as all buckets are read at once.
 */
final class SystemProperties {
    private static final int MAX_ENTRIES = 10_000;

    /** Each node of a bucket deepens the stack on which the walk ends. Real buckets hold fewer than ten. */
    private static final int MAX_BUCKET_ENTRIES = 64;

    /** Where {@code Properties} keeps its entries. */
    private record Shape(String table, String node, String valueField) {
        static final Shape JDK_8 = new Shape("Ljava/util/Hashtable;", "Ljava/util/Hashtable$Entry;", "value");
        static final Shape LATER = new Shape(
                "Ljava/util/concurrent/ConcurrentHashMap;", "Ljava/util/concurrent/ConcurrentHashMap$Node;", "val");
    }

    /** A class and the ids of its fields. */
    private record Fields(long type, Map<String, Long> ids) {
        Struct named(String... names) {
            if (!ids.keySet().containsAll(List.of(names))) {
                throw new JdwpException(ErrorCode.INVALID_FIELDID);
            }
            return Struct.ofColumn(FIELD, Stream.of(names).map(ids::get).toList());
        }
    }

    private final Jvm jvm;
    private final Set<String> wanted;
    private final Map<String, String> found = new HashMap<>();
    private int entries;

    private SystemProperties(Jvm jvm, Set<String> wanted) {
        this.jvm = jvm;
        this.wanted = wanted;
    }

    /** Those of the wanted properties that are set. */
    static Promise<Map<String, String>> read(Jvm jvm, Set<String> wanted, boolean jdk8) {
        SystemProperties reader = new SystemProperties(jvm, wanted);
        return reader.walk(jdk8).map(done -> Map.copyOf(reader.found));
    }

    private Promise<Struct> walk(boolean jdk8) {
        Shape shape = jdk8 ? Shape.JDK_8 : Shape.LATER;
        Promise<Fields> tableFields = fields(shape.table());
        Promise<Fields> nodeFields = fields(shape.node());
        Promise<Long> properties = fields("Ljava/lang/System;")
                .then(system ->
                        values(Command.TYPE_GET_VALUES, system.named("props").with(TYPE, system.type())))
                .map(values -> values.get(0));
        Promise<Long> map = jdk8 ? properties : follow(properties, fields("Ljava/util/Properties;"), "map");
        return follow(map, tableFields, "table")
                .then(this::buckets)
                .then(buckets -> nodeFields.then(node ->
                        Promise.all(buckets, head -> visit(head, node.named("key", shape.valueField(), "next"), 1))));
    }

    private Promise<Struct> visit(long node, Struct keyValueNext, int placeInBucket) {
        if (node == 0) {
            return Promise.done();
        }
        if (++entries > MAX_ENTRIES || placeInBucket > MAX_BUCKET_ENTRIES) {
            throw JdwpException.malformed("too many system properties");
        }
        return values(Command.OBJECT_GET_VALUES, keyValueNext.with(OBJECT, node))
                .then(entry -> {
                    Promise<Struct> rest = visit(entry.get(2), keyValueNext, placeInBucket + 1);
                    return keepIfWanted(entry.get(0), entry.get(1)).then(kept -> rest);
                });
    }

    private Promise<Struct> keepIfWanted(long key, long value) {
        return text(key)
                .ifRefused(noString -> Promise.of(""))
                .then(name -> !wanted.contains(name)
                        ? Promise.done()
                        : text(value).map(text -> {
                            found.put(name, text);
                            return Struct.EMPTY;
                        }));
    }

    private Promise<Fields> fields(String signature) {
        return jvm.ask(Command.CLASSES_BY_SIGNATURE, Struct.of(SIGNATURE, signature))
                .map(classes -> classes.column(TYPE).stream()
                        .findFirst()
                        .orElseThrow(() -> JdwpException.malformed("a JVM without " + signature)))
                .then(type -> jvm.ask(Command.TYPE_FIELDS, Struct.of(TYPE, type))
                        .map(fields -> {
                            Map<String, Long> ids = new HashMap<>();
                            fields.get(ROWS).forEach(field -> ids.put(field.get(NAME), field.get(FIELD)));
                            return new Fields(type, ids);
                        }));
    }

    private Promise<Long> follow(Promise<Long> object, Promise<Fields> fields, String name) {
        return object.then(id -> fields.then(known ->
                        values(Command.OBJECT_GET_VALUES, known.named(name).with(OBJECT, id))))
                .map(values -> values.get(0));
    }

    private Promise<List<Long>> values(Command command, Struct arguments) {
        return jvm.ask(command, arguments).map(result -> {
            if (result.get(ROWS).size() != arguments.get(ROWS).size()) {
                throw JdwpException.malformed("a wrong number of values");
            }
            return result.column(VALUE).stream().map(Value::bits).toList();
        });
    }

    private Promise<List<Long>> buckets(long table) {
        Struct array = Struct.of(OBJECT, table);
        return jvm.ask(Command.ARRAY_LENGTH, array)
                .then(length ->
                        jvm.ask(Command.ARRAY_GET_VALUES, array.with(FIRST, 0).with(LENGTH, length.get(LENGTH))))
                .map(elements -> elements.ids().stream().map(Id::value).toList());
    }

    private Promise<String> text(long string) {
        return jvm.ask(Command.STRING_VALUE, Struct.of(OBJECT, string))
                .map(result -> StandardCharsets.UTF_8.decode(result.get(BYTES)).toString());
    }
}
