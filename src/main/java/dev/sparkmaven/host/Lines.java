package dev.sparkmaven.host;

/** Takes a command's output as it comes. Its two streams call from two threads. */
@FunctionalInterface
public interface Lines {

    void line(boolean standardError, String text);

    /** Nothing more has been printed for now, so what is buffered should be shown. */
    default void idle() {}
}
