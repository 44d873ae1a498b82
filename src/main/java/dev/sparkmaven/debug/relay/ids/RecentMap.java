package dev.sparkmaven.debug.relay.ids;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Maps that forget their least recently used entry when they are full. */
final class RecentMap {
    private RecentMap() {}

    static <K, V> Map<K, V> of(int capacity, Consumer<V> forgotten) {
        return new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                if (size() > capacity) {
                    forgotten.accept(eldest.getValue());
                }
                return size() > capacity;
            }
        };
    }

    static <K, V> Map<K, V> of(int capacity) {
        return of(capacity, value -> {});
    }
}
