package dev.sparkmaven.cluster;

import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.Settings;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What differs between cluster managers when a job is submitted. */
public interface ClusterManager {

    /** How a cluster-mode driver gets the files of the submitting host. */
    enum Delivery {
        /** spark-submit uploads them. */
        UPLOADED,
        /** The plugin serves them until the driver has fetched them. */
        SERVED,
        /** Not at all. */
        NONE
    }

    /** Empty for the masters that run inside spark-submit. */
    static Optional<ClusterManager> of(Master master) {
        return switch (master.kind()) {
            case LOCAL, LOCAL_CLUSTER -> Optional.empty();
            case STANDALONE -> Optional.of(new Standalone(master));
            case YARN -> Optional.of(new Yarn());
            case KUBERNETES -> Optional.of(new Kubernetes());
        };
    }

    /** The Spark module that talks to this manager, beyond the core. */
    List<String> modules();

    /**
     * Adds what this manager needs, and refuses what it would get wrong.
     *
     * @param tag marks this run's job on the cluster, where {@link #findsByTag} holds
     */
    Job prepare(Job job, String tag);

    /** Adds the escapes that the manager takes away again. This comes last, after any encoding. */
    default Job quoteArguments(Job job) {
        return job;
    }

    Delivery delivery(Settings settings);

    /** Whether a job can be killed before its id is known. */
    boolean findsByTag();

    /** The words in which spark-submit says that the cluster has accepted a job, with the id as their group. */
    Optional<Pattern> acceptance();

    default Optional<String> idIn(String line) {
        return acceptance()
                .map(words -> words.matcher(line))
                .filter(Matcher::find)
                .map(found -> found.group(1));
    }

    /** The id of a prepared job whose spark-submit has succeeded, if it was settled beforehand. */
    default Optional<String> idOf(Job job) {
        return Optional.empty();
    }

    /** What an id looks like. Anything else is refused, since it would become part of a query. */
    Pattern idSyntax();

    /** How to learn the job's state without the plugin. */
    String statusByHand(String id);

    /** How to end the job without the plugin. */
    String killByHand(String id);
}
