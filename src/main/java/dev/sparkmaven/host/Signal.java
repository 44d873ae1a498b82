package dev.sparkmaven.host;

import dev.sparkmaven.companion.Wire;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A report from a companion class, read from its JVM's standard error. */
public record Signal(Wire.Kind kind, List<String> fields) {

    /** The signal that ends this line. The job may have printed an unfinished line before it. */
    public static Optional<Signal> endOf(String line) {
        int start = line.indexOf(Wire.MARKER);
        if (start < 0) {
            return Optional.empty();
        }
        String[] words = line.substring(start + Wire.MARKER.length()).split(" ", -1);
        try {
            return Optional.of(new Signal(
                    Wire.Kind.valueOf(words[0]),
                    Stream.of(words).skip(1).map(Wire::decode).toList()));
        } catch (IllegalArgumentException merelyText) {
            return Optional.empty();
        }
    }

    public String field(int index) {
        return index < fields.size() ? fields.get(index) : "";
    }

    public int number(int index) {
        return field(index).matches("-?\\d{1,9}") ? Integer.parseInt(field(index)) : -1;
    }

    /** Sorts output into signals and the rest. */
    public static Lines sorting(Consumer<Signal> signals, Lines rest) {
        return new Lines() {
            @Override
            public void line(boolean standardError, String text) {
                Optional<Signal> signal = standardError ? endOf(text) : Optional.empty();
                String plain = signal.isPresent() ? text.substring(0, text.indexOf(Wire.MARKER)) : text;
                if (signal.isEmpty() || !plain.isEmpty()) {
                    rest.line(standardError, plain);
                }
                signal.ifPresent(signals);
            }

            @Override
            public void idle() {
                rest.idle();
            }
        };
    }
}
