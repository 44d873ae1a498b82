package dev.sparkmaven.job;

/** Something that the user must put right before a job can start. The message names the cause and the fix. */
public final class SetupException extends RuntimeException {

    public SetupException(String message) {
        super(message);
    }

    public SetupException(String message, Throwable cause) {
        super(message, cause);
    }
}
