package dev.sparkmaven.job;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A valid master URL. */
public record Master(Kind kind, String url) {

    public static final String DEFAULT = "local[*]";

    public enum Kind {
        LOCAL("local(\\[(\\*|[1-9]\\d*)(,\\d+)?])?"),
        LOCAL_CLUSTER("local-cluster\\[[1-9]\\d*,[1-9]\\d*,[1-9]\\d*]"),
        STANDALONE("spark://[^,/]+:\\d{1,5}(,[^,/]+:\\d{1,5})*"),
        YARN("yarn"),
        KUBERNETES("k8s://.+");

        private final String syntax;

        Kind(String syntax) {
            this.syntax = syntax;
        }
    }

    public static Master parse(String text) {
        return tryParse(text)
                .orElseThrow(
                        () -> new SetupException(
                                "<master> is '" + text + "', which is no master."
                                        + " Write local[*], local[4], local-cluster[2,1,1024] (workers, and the cores and MB of each),"
                                        + " spark://host:7077, yarn or k8s://https://host:6443. Client or cluster goes into <deployMode>."));
    }

    public static Optional<Master> tryParse(String text) {
        String compact = text.replaceAll("\\s", "");
        // Only what follows "://" can be case-sensitive.
        int end = compact.contains("://") ? compact.indexOf("://") : compact.length();
        String url = compact.substring(0, end).toLowerCase(Locale.ROOT) + compact.substring(end);
        return Stream.of(Kind.values())
                .filter(kind -> url.matches(kind.syntax))
                .findFirst()
                .map(kind -> new Master(kind, url));
    }

    /** Whether the job runs on machines other than the one that submits it. */
    public boolean isCluster() {
        return kind != Kind.LOCAL && kind != Kind.LOCAL_CLUSTER;
    }
}
