package dev.sparkmaven.debug.jdwp;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** How one kind of item is read and written, and where its ids are. */
record Wire<T>(Function<Input, T> reader, BiConsumer<Output, T> writer, BiFunction<T, Id.Mapper, T> idMapper) {

    static <T> Wire<T> withoutIds(Function<Input, T> reader, BiConsumer<Output, T> writer) {
        return new Wire<>(reader, writer, (item, mapper) -> item);
    }

    T read(Input in) {
        return reader.apply(in);
    }

    void write(Output out, T item) {
        writer.accept(out, item);
    }

    T mapIds(T item, Id.Mapper mapper) {
        return idMapper.apply(item, mapper);
    }
}
