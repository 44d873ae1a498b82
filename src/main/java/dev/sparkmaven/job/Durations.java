package dev.sparkmaven.job;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;

/** Durations as users write them: {@code 90s}, {@code 2h}, {@code 1h 30m}. */
public final class Durations {

    private static final String PART = "(\\d{1,9})\\s*(ms|s|min|m|h|d)\\s*";

    private Durations() {}

    public static Duration parse(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (!lower.matches("(" + PART + "){1,5}")) {
            throw new SetupException(
                    "'" + text + "' is no duration. Write a number with a unit, such as 90s, 10m or 2h.");
        }
        Duration total = Pattern.compile(PART)
                .matcher(lower)
                .results()
                .map(part -> unit(part.group(2)).multipliedBy(Long.parseLong(part.group(1))))
                .reduce(Duration.ZERO, Duration::plus);
        if (total.isZero()) {
            throw new SetupException("'" + text + "' leaves no time at all. Write none for no limit.");
        }
        return total;
    }

    private static Duration unit(String name) {
        return switch (name) {
            case "ms" -> Duration.ofMillis(1);
            case "s" -> Duration.ofSeconds(1);
            case "h" -> Duration.ofHours(1);
            case "d" -> Duration.ofDays(1);
            default -> Duration.ofMinutes(1);
        };
    }

    public static String format(Duration duration) {
        if (duration.toMinutes() == 0) {
            return String.format(Locale.ROOT, "%.1fs", duration.toMillis() / 1000.0)
                    .replace(".0s", "s");
        }
        return (duration.toHours() + "h " + duration.toMinutesPart() + "m " + duration.toSecondsPart() + "s")
                .replaceAll("^0h | 0s$", "");
    }
}
