package dev.sparkmaven.job;

import java.util.ArrayList;
import java.util.List;

/** Splits text at white space outside single and double quotes. Dialects differ only in what a backslash does. */
final class QuotedWords {

    @FunctionalInterface
    interface Escapes {
        /** Whether a backslash before {@code next} is an escape, inside this quote (0 outside any). */
        boolean apply(char quote, char next);
    }

    private QuotedWords() {}

    static List<String> split(String text, Escapes escapes) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (quote == 0 && " \t\r\n".indexOf(c) >= 0) {
                if (inWord) {
                    words.add(word.toString());
                    word.setLength(0);
                }
                inWord = false;
                continue;
            }
            inWord = true;
            if (c == '\\' && i + 1 < text.length() && escapes.apply(quote, text.charAt(i + 1))) {
                word.append(text.charAt(++i));
            } else if (quote == 0 && (c == '"' || c == '\'')) {
                quote = c;
            } else if (quote != 0 && c == quote) {
                quote = 0;
            } else {
                word.append(c);
            }
        }
        if (quote != 0) {
            // The text itself may hold a secret, so the message leaves it out.
            throw new SetupException(
                    "A quote (" + quote + ") is never closed. Close it, or put a backslash before it.");
        }
        if (inWord) {
            words.add(word.toString());
        }
        return words;
    }
}
