package dev.sparkmaven.job;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** JVM options travel through Spark as one string. This is its syntax. */
public final class JvmOptions {

    private static final Pattern PLAIN = Pattern.compile("[^\\s\"'\\\\]+");

    private JvmOptions() {}

    public static String join(List<String> options) {
        return options.stream().map(JvmOptions::quote).collect(joining(" "));
    }

    private static String quote(String option) {
        return PLAIN.matcher(option).matches()
                ? option
                : '"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    public static List<String> split(String options) {
        return QuotedWords.split(options, (quote, next) -> quote != '\'');
    }
}
