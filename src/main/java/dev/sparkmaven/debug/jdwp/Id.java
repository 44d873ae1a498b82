package dev.sparkmaven.debug.jdwp;

/**
 * An id found in a packet. Frame ids are not among them: they mean nothing without their thread.
 *
 * @param owner the nearest type id before it, which is the declaring type of a method or field in an event or location
 */
public record Id(Kind kind, long value, long owner) {

    /** What an id stands for. */
    public enum Kind {
        OBJECT,
        TYPE,
        METHOD,
        FIELD
    }

    /** Replaces ids, which it meets in wire order. */
    @FunctionalInterface
    interface Mapper {
        long map(Kind kind, long value);
    }
}
