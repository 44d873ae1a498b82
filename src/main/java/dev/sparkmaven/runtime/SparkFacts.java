package dev.sparkmaven.runtime;

import dev.sparkmaven.job.SetupException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What is known of a Spark before it starts.
 *
 * @param origin where it comes from, in words
 * @param home its directory on its host, where that is known
 * @param scala the binary version, such as 2.13
 * @param java the feature version of the JDK that runs spark-submit, where that is known
 * @param jars the file names of its jars
 * @param defaults the content of its {@code spark-defaults.conf}
 */
public record SparkFacts(
        String origin,
        String home,
        String version,
        String scala,
        OptionalInt java,
        List<String> jars,
        Map<String, String> defaults) {

    private static final Pattern CORE_JAR =
            Pattern.compile("spark-core_(\\d+\\.\\d+)-(\\d+\\.\\d+.*?)(?<!-tests)\\.jar");

    static SparkFacts of(String origin, String home, int java, List<String> jars, Map<String, String> defaults) {
        Matcher core = jars.stream()
                .map(CORE_JAR::matcher)
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow(() -> new SetupException("There is no spark-core jar in " + home
                        + "/jars. Set <home> to the folder that holds Spark's bin and jars."));
        return new SparkFacts(origin, home, core.group(2), core.group(1), OptionalInt.of(java), jars, defaults);
    }

    public boolean isAtLeast(int major, int minor) {
        int[] own = Stream.of(minorVersion(version).split("\\.", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        return Arrays.compare(own, new int[] {major, minor}) >= 0;
    }

    /** 3.5 for 3.5.1-amzn-0. */
    public static String minorVersion(String version) {
        return version.replaceFirst("^(\\d+\\.\\d+).*", "$1");
    }

    public String describe() {
        return "Spark " + version + " (" + origin + "), Scala " + scala
                + (java.isPresent() ? ", Java " + java.getAsInt() : "");
    }
}
