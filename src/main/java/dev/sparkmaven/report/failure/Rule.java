package dev.sparkmaven.report.failure;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A known cause of failure.
 *
 * @param sign what a failing job prints for it
 * @param advice given the match; empty if a closer look shows that the rule does not apply
 */
record Rule(Pattern sign, BiFunction<MatchResult, JobCode, Optional<String>> advice) {

    /** A rule with fixed words, in which {@code %1$s} stands for the first group, and so on. */
    static Rule saying(String sign, String words) {
        return thinking(
                sign,
                (match, code) -> Optional.of(words.formatted(IntStream.rangeClosed(1, match.groupCount())
                        .mapToObj(match::group)
                        .toArray())));
    }

    static Rule thinking(String sign, BiFunction<MatchResult, JobCode, Optional<String>> advice) {
        return new Rule(Pattern.compile(sign), advice);
    }

    Optional<String> applyTo(String text, JobCode code) {
        return sign.matcher(text).results().findFirst().flatMap(match -> advice.apply(match, code));
    }
}
