package dev.sparkmaven.job;

/** Where a job stands. */
public enum State {
    /** Also for a job that the cluster has accepted and not yet started. */
    RUNNING,
    SUCCEEDED,
    FAILED,
    KILLED,
    UNKNOWN
}
