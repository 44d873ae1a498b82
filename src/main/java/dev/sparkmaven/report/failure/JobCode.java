package dev.sparkmaven.report.failure;

import java.util.List;
import java.util.Optional;

/** What the diagnosis may ask about the job's code. */
public interface JobCode {

    /** Who brings a copy of a class to the job. */
    enum Role {
        /** The job's own jar, or a library that goes with it. */
        SHIPPED,
        /** A dependency that the cluster is expected to have. */
        PROVIDED,
        /** A dependency of the project that stays behind, since Spark has its own or a ready jar ships alone. */
        LEFT_OUT,
        /** Spark's own jar. */
        SPARK
    }

    /**
     * A jar that holds a class.
     *
     * @param name of the jar, with its version
     */
    record Copy(Role role, String name) {}

    /** A line of the user's source. */
    record Source(String path, String text) {}

    boolean isUsers(String className);

    Optional<Source> source(String className, String fileName, int line);

    List<Copy> copiesOf(String className);

    /** Such as {@code Spark 4.1.2 (…), Scala 2.13, Java 17}. */
    String runtime();
}
