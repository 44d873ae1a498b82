package dev.sparkmaven.job;

import java.io.IOException;

/** Something that the user must put right before a job can start. The message names the cause and the fix. */
public final class SetupException extends RuntimeException {

    public SetupException(String message) {
        super(message);
    }

    public SetupException(String message, Throwable cause) {
        super(message, cause);
    }

    /** A message of the plugin's own stands alone. Another needs its type, as it may be only a path. */
    public static String describe(Exception e) {
        return e instanceof SetupException || e.getClass() == IOException.class
                ? String.valueOf(e.getMessage())
                : e.toString();
    }
}
