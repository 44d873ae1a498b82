package dev.sparkmaven.maven;

import dev.sparkmaven.job.SetupException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * A value that the user wrote, and where.
 *
 * @param source of its items: one, unless it is a list element of the POM, and none for an entry that is taken away. It
 *     is asked only when the value counts, since one that does not may well refer to a variable that is not set.
 * @param isText whether a list is written as one text, which is still to be split
 * @param origin such as {@code <master> in profile prod}, for messages
 */
record Given(Supplier<List<String>> source, boolean isText, String origin) {

    private static final Pattern LINE_BREAK = Pattern.compile("(?<![ \\t])[ \\t]*+\\R\\s*");

    static Given text(String value, String origin) {
        return new Given(() -> List.of(value), true, origin);
    }

    List<String> items() {
        return source.get();
    }

    /** The value as it is written. */
    String exact() {
        return items().stream().findFirst().orElse("");
    }

    /** The value, on one line even if the POM wraps it. */
    String value() {
        return unwrap(exact());
    }

    static String unwrap(String text) {
        return LINE_BREAK.matcher(text).replaceAll(" ");
    }

    /** Reads the value, and adds the origin to a complaint about it. */
    <T> T read(Function<String, T> reader) {
        return explaining(() -> reader.apply(value()));
    }

    <T> T explaining(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (SetupException e) {
            String complaint = String.valueOf(e.getMessage());
            throw complaint.startsWith(origin)
                    ? e
                    : new SetupException(
                            origin + ": " + complaint.replaceFirst("^<\\w+> is ('.*'), which is", "$1 is"), e);
        }
    }
}
