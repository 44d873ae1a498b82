package dev.sparkmaven.maven;

import dev.sparkmaven.job.SetupException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A value that the user wrote, and where.
 *
 * @param items one, unless it is a list element of the POM
 * @param isText whether a list is written as one text, which is still to be split
 * @param origin such as {@code <master> in profile prod}, for messages
 */
record Given(List<String> items, boolean isText, String origin) {

    static Given text(String value, String origin) {
        return new Given(List.of(value), true, origin);
    }

    /** The value, on one line even if the POM wraps it. */
    String value() {
        return unwrap(items.get(0));
    }

    static String unwrap(String text) {
        return text.replaceAll("[ \\t]*\\R\\s*", " ");
    }

    /** Reads the value, and adds the origin to a complaint about it. */
    <T> T read(Function<String, T> reader) {
        return explaining(() -> reader.apply(value()));
    }

    <T> T explaining(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (SetupException e) {
            throw new SetupException(
                    origin + ": " + String.valueOf(e.getMessage()).replaceFirst("^<\\w+> is ('.*'), which is", "$1 is"),
                    e);
        }
    }
}
