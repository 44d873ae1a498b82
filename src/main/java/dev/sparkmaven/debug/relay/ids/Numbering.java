package dev.sparkmaven.debug.relay.ids;

import dev.sparkmaven.debug.jdwp.JdwpException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each distinct item a number, from 1 up. */
final class Numbering<T> {
    private final List<T> items = new ArrayList<>();
    private final Map<T, Integer> numbers = new HashMap<>();

    int numberOf(T item) {
        return numbers.computeIfAbsent(item, added -> {
            items.add(added);
            return items.size();
        });
    }

    T get(int number, int errorIfUnknown) {
        return nth(items, number, errorIfUnknown);
    }

    /** The item at a place that counts from 1 and that a debugger has chosen. */
    static <T> T nth(List<T> items, int number, int errorIfUnknown) {
        if (number < 1 || number > items.size()) {
            throw new JdwpException(errorIfUnknown);
        }
        return items.get(number - 1);
    }
}
