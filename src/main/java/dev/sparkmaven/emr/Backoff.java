package dev.sparkmaven.emr;

/** Pauses that grow, since all of an account's callers share EMR's low rate limit. */
final class Backoff {

    private static final long LONGEST_MILLIS = 30_000;

    private long millis = 1000;

    void pause() throws InterruptedException {
        Thread.sleep(millis);
        millis = Math.min(LONGEST_MILLIS, millis * 5 / 4);
    }
}
