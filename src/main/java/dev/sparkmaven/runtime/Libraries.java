package dev.sparkmaven.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A project's dependencies, sorted by who brings them to the job.
 *
 * @param shipped sent with the job
 * @param provided expected of the cluster, and added to local runs only
 * @param sparks those of which Spark has a copy
 */
public record Libraries(List<Library> shipped, List<Library> provided, List<Library> sparks) {

    /**
     * Sorts them.
     *
     * @param sparkVersions the version of each library of Spark's own
     * @param userFirst whether the job's classes come before Spark's, so that its own versions matter
     */
    public static Libraries sort(List<Library> all, Map<String, String> sparkVersions, boolean userFirst) {
        Libraries sorted = new Libraries(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Library library : all) {
            String sparkVersion = sparkVersions.get(library.key());
            boolean replaces =
                    userFirst && !library.provided() && !library.version().equals(sparkVersion) && !isPlatform(library);
            if (library.isSparks() || (sparkVersion != null && !replaces)) {
                sorted.sparks.add(library);
            } else if (library.provided() && library.reason() != Library.Reason.CONNECTOR) {
                sorted.provided.add(library);
            } else {
                sorted.shipped.add(library);
            }
        }
        return sorted;
    }

    /** Two copies of these in one JVM never work. */
    static boolean isPlatform(Library library) {
        return Set.of(
                        "org.scala-lang",
                        "org.apache.spark",
                        "org.apache.hadoop",
                        "org.slf4j",
                        "org.apache.logging.log4j")
                .contains(library.group());
    }
}
