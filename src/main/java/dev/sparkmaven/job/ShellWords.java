package dev.sparkmaven.job;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Splits and quotes words as a POSIX shell does, without expanding anything. */
public final class ShellWords {

    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_@%+:,./-][A-Za-z0-9_@%+=:,./-]*");

    private ShellWords() {}

    public static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    public static String join(List<String> words) {
        return words.stream().map(ShellWords::quote).collect(joining(" "));
    }

    public static List<String> split(String line) {
        return split(line, false);
    }

    /** Where paths have backslashes, one is an escape only before a double quote. */
    public static List<String> split(String line, boolean backslashPaths) {
        return QuotedWords.split(
                line,
                (quote, next) -> backslashPaths
                        ? quote != '\'' && next == '"'
                        : quote == 0 || (quote == '"' && "\"\\$`".indexOf(next) >= 0));
    }
}
