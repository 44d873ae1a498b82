package dev.sparkmaven.job;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;

/** Finds what a misspelt name was meant to be. */
public final class Spelling {

    private Spelling() {}

    /** The closest of the known names, if it is close enough to be a slip of the hand. */
    public static Optional<String> nearest(String name, Collection<String> known) {
        String plain = plain(name);
        int tolerance = plain.length() < 6 ? 1 : 2;
        return known.stream()
                .filter(candidate -> distance(plain, plain(candidate)) <= tolerance)
                .min(Comparator.comparingInt(candidate -> distance(plain, plain(candidate))));
    }

    /** A sentence that offers the nearest name, or else all of them. */
    public static String advice(String name, Collection<String> known) {
        return nearest(name, known)
                .map(near -> "Did you mean " + near + "?")
                .orElse(
                        known.isEmpty()
                                ? "None is defined."
                                : "The choices are: " + String.join(", ", new TreeSet<>(known)) + ".");
    }

    /** Without the differences that naming styles make: {@code dry-run} and {@code dryRun} are equal. */
    public static String plain(String name) {
        return name.replaceAll("[._-]", "").toLowerCase(Locale.ROOT);
    }

    /** Edit distance, in which swapping two neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
