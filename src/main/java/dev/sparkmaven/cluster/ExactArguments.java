package dev.sparkmaven.cluster;

import dev.sparkmaven.companion.Entry;
import dev.sparkmaven.companion.Wire;
import dev.sparkmaven.job.Job;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Carries the arguments that would not arrive as they are in an encoding, which the companion's entry class undoes. */
public final class ExactArguments {

    /** EMR drops empty words, YARN and standalone workers fill in placeholders, and a shell runs text in backticks. */
    private static final Pattern ALTERED_BY_CLUSTERS = Pattern.compile("^$|[`\\p{Cntrl}]|\\{\\{|}}|<CPS>|<LOG_DIR>");

    /** A JVM reads its command line in its host's locale, which on a server is often plain ASCII. */
    private static final Pattern ALTERED_BY_LOCALES = Pattern.compile("[^\\p{ASCII}]");

    private ExactArguments() {}

    /**
     * The job as it is, or started through the entry class.
     *
     * @param throughCluster whether a cluster manager passes the arguments on
     * @param sameLocale whether the driver runs here, in a locale that can hold any text
     * @param entryWanted whether the entry class has other work to do
     */
    public static Job protect(Job job, boolean throughCluster, boolean sameLocale, boolean entryWanted) {
        Predicate<String> altered = argument ->
                (throughCluster && ALTERED_BY_CLUSTERS.matcher(argument).find())
                        || (!sameLocale && ALTERED_BY_LOCALES.matcher(argument).find());
        if (!entryWanted && job.arguments().stream().noneMatch(altered)) {
            return job;
        }
        return job.withMain(
                Entry.class.getName(),
                Stream.concat(Stream.of(job.mainClass()), job.arguments().stream())
                        .map(word -> altered.test(word) || word.startsWith(Entry.ENCODED)
                                ? Entry.ENCODED + Wire.encode(word)
                                : word)
                        .toList());
    }
}
