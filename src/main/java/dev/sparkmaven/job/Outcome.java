package dev.sparkmaven.job;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a job's end. This is the content of {@code result.json}.
 *
 * @param exitCode of the driver, where that can be learnt
 * @param cause why the job did not succeed
 */
public record Outcome(
        State state,
        @Nullable String id,
        @Nullable Integer exitCode,
        @Nullable String cause) {

    public static Outcome of(State state, String cause) {
        return new Outcome(state, null, null, cause);
    }

    public static Outcome running(@Nullable String id) {
        return new Outcome(State.RUNNING, id, null, null);
    }

    /** Whether the build goes on: the job succeeded, or was accepted and not waited for. */
    public boolean passes() {
        return state == State.SUCCEEDED || state == State.RUNNING;
    }

    public Outcome withId(@Nullable String knownId) {
        return new Outcome(state, knownId, exitCode, cause);
    }

    public Outcome withCause(String explanation) {
        return new Outcome(state, id, exitCode, explanation);
    }
}
