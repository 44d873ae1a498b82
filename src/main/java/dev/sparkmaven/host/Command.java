package dev.sparkmaven.host;

import java.util.List;
import java.util.Map;

/**
 * A program to start, with the exact words that it gets.
 *
 * @param inheritsEnvironment whether the host's own variables lie beneath the given ones
 */
public record Command(List<String> words, Map<String, String> environment, boolean inheritsEnvironment) {

    public static Command of(List<String> words, Map<String, String> environment) {
        return new Command(words, environment, true);
    }

    public static Command of(String... words) {
        return of(List.of(words), Map.of());
    }
}
